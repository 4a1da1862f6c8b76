apiVersion: v2
name: lantern
version: 1.0.0
kubeVersion: ">=1.33.0-0"
