apiVersion: lantern.example.com/v1
kind: Wick
metadata:
  name: {{ .Release.Name }}
spec:
  colour: {{ required "a lantern needs a colour" .Values.colour }}
