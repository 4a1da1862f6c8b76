colour: amber
image: images.example.com/lantern/lantern:1
nodeSelector:
  kubernetes.io/os: linux
login: true
