# It's big.
MAP = [
  'WWWWWWW',
  'W   W W',
  'WWW W W',
  'W     W',
  'W WWW W',
  'W W   W',
  'WWWWWWW',
]
