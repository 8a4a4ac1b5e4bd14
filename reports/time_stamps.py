"""RFC 3161 time stamps: an authority's signed word that some bytes existed at some time."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from http.client import HTTPException
from urllib.request import Request, urlopen

from cryptography import x509
from rfc3161_client import (
    HashAlgorithm,
    TimestampRequestBuilder,
    VerificationError,
    VerifierBuilder,
    decode_timestamp_response,
)

from casebook.errors import InkwatchError

PATIENCE_SECONDS, LARGEST_ANSWER = 30, 10**6


@dataclass(frozen=True)
class Stamp:
    time: datetime
    signer: str
    is_trusted: bool  # its signature leads to a certificate that the user gave


def fetch_stamp(url: str, message: bytes) -> bytes:
    """The authority learns only a hash."""
    query = TimestampRequestBuilder().data(message).hash_algorithm(HashAlgorithm.SHA512).build().as_bytes()
    try:
        with urlopen(
            Request(url, query, {"Content-Type": "application/timestamp-query"}), timeout=PATIENCE_SECONDS
        ) as reply:
            answer: bytes = reply.read(LARGEST_ANSWER)
        read_stamp(answer, message)
    except (OSError, HTTPException, InkwatchError) as error:
        raise InkwatchError(f"the time-stamp authority gave no time stamp, so no pack was made: {error}") from error
    return answer


def read_stamp(answer: bytes, message: bytes, authority_pem: bytes | None = None) -> Stamp:
    """Its signature can be checked only against the authority's root certificate."""
    try:
        response = decode_timestamp_response(answer)
        if response.tst_info.message_imprint.message != hashlib.sha512(message).digest():
            raise VerificationError("it stamps something else")
        if authority_pem:
            roots = x509.load_pem_x509_certificates(authority_pem)
            VerifierBuilder(roots=roots).build().verify_message(response, message)
        [signer] = response.signed_data.signer_infos
        enclosed = map(x509.load_der_x509_certificate, response.signed_data.certificates)
        [name] = {each.subject for each in enclosed if each.serial_number == signer.serial_number}
    except (ValueError, VerificationError) as error:
        raise InkwatchError(f"the time stamp is not valid for this manifest ({error})") from error
    return Stamp(response.tst_info.gen_time, name.rfc4514_string(), bool(authority_pem))
