{{- range $name, $events := dict "light" "post-install,post-upgrade" "snuff" "pre-delete" }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
  annotations:
    helm.sh/hook: {{ $events }}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: {{ $name }}
        image: {{ $.Values.image }}
        args: [{{ $name }}, {{ $.Values.colour }}]
{{- end }}
