embedded = files(
  '../../openapi.yaml',
  'index.html',
)

embed = executable('embed', 'embed.c', native: true)
assets = custom_target('assets', input: embedded, output: 'assets.c', command: [embed, '@INPUT@'], capture: true)
