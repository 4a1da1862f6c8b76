apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: wicks.lantern.example.com
spec:
  group: lantern.example.com
  scope: Cluster
  names: {kind: Wick, plural: wicks}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
