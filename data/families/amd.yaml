# The families of AMD's builtins.
format: 1
enumerations:
  family: {amd_media: 100}
annotate:
- {family: amd_media, match: amd_*}
