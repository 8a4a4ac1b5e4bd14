"""Keeps crawls off private networks. It judges each socket's address, whatever URL or redirect led there."""

import errno
import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import AddrInfoType

REFUSAL = "not a public address"

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# What `--allow-private` opens. Link-local addresses, where clouds keep their credentials, stay shut.
_PRIVATE = [
    ip_network(network)
    for network in ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "::1", "fc00::/7")
]
_NEVER_PUBLIC = [ip_network(network) for network in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16")]


def is_allowed(text: str, allow_private: bool) -> bool:
    address = _unwrapped(ip_address(text.partition("%")[0]))
    if any(address in network for network in _PRIVATE):
        return allow_private
    if address.is_multicast or any(address in network for network in _NEVER_PUBLIC):
        return False
    return address.is_global and (address.version == 4 or address in _GLOBAL_UNICAST)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in _NAT64):
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address


def guarded_sockets(allow_private: bool) -> Callable[[AddrInfoType], socket.socket]:
    def open_socket(info: AddrInfoType) -> socket.socket:
        family, kind, protocol, _, (address, *_) = info
        if not is_allowed(str(address), allow_private):
            raise OSError(errno.EACCES, REFUSAL)
        return socket.socket(family, kind, protocol)

    return open_socket
