- id: quorum
  name: Quorum review
  entry: quorum hook pre-push
  # The command that you installed, so that the hook and your reviews share one version.
  language: system
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
