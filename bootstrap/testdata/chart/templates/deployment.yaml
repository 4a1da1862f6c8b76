apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
      annotations:
        checksum/login: {{ include (print .Template.BasePath "/login.yaml") . | sha256sum }}
    spec:
      nodeSelector: {{ toJson .Values.nodeSelector }}
      containers:
      - name: lantern
        image: {{ .Values.image }}
