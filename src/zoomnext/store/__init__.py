"""What a job keeps: its database, its log of corrections, and which outputs are its own."""
