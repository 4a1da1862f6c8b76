{{- if .Values.login }}
{{- $ca := genCA "lantern" 365 }}
{{- $pair := genSignedCert "lantern" nil (list .Release.Name) 365 $ca }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  password: {{ randAlphaNum 24 | quote }}
  tls.crt: {{ $pair.Cert | quote }}
  tls.key: {{ $pair.Key | quote }}
{{- end }}
