"""What happens when: the daemon, and the workflows that every interface shares."""
