"""A job's folder: tasks, the store, rendering and the cluster. Private."""
