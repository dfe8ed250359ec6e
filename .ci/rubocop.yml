AllCops:
  NewCops: enable
  SuggestExtensions: false
  TargetRubyVersion: 3.0
Layout/LeadingCommentSpace:
  Enabled: false # `#:` starts a type signature
Metrics:
  Enabled: false
Style/StringLiterals:
  EnforcedStyle: double_quotes
