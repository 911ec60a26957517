# yaml-language-server: $schema=../schema/policy.schema.json

# CI checks that the bundle is what the source builds.
exclude:
  - dist/**

risk:
  paths:
    - action.yml
    - src/core/verdict/arbiter.ts
    - src/gate/**

instructions:
  - paths: [src/**]
    text: No error, time-out, malformed reply or unread line may end in APPROVED.
  - paths: [dev/demo/fixtures/**]
    text: This is the demo's sample project. Its defects are deliberate, and carry no label.
