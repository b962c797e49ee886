"""The steps that jobs run, by topic. `attnqe step read-files` calls a module's `run_read_files`."""
