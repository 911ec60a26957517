# Quorum's policy, which is read from the default branch. Every key is optional.
# These are the defaults: remove a key's "#" to change it.

# The least severity that asks for changes, and the least that needs a person's decision.
#request-changes-at: high
#block-at: critical

# What a change is judged against: any, description, linked-issue or optional.
#requirements: any

# Paths that nobody reviews, such as [dist/**].
#exclude: []

# Paths whose changes always get a security review, such as [billing/**].
#risk:
#  paths: []

# Whether an outsider's pull request waits for a writer's /quorum review: on-request or always.
#forks: on-request
