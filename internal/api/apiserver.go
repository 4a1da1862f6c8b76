package api

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// KubeAPIServer holds kube-apiserver's settings.
type KubeAPIServer struct {
	Image                                    string             `json:"image,omitempty"`
	DisableBasicAuth                         *bool              `json:"disableBasicAuth,omitempty"`
	LogFormat                                string             `json:"logFormat,omitempty" flag:"logging-format"`
	LogLevel                                 int32              `json:"logLevel,omitempty" flag:"v"`
	CloudProvider                            string             `json:"cloudProvider,omitempty" flag:"cloud-provider"`
	CompactionInterval                       *metav1.Duration   `json:"compactionInterval,omitempty" flag:"etcd-compaction-interval"`
	SecurePort                               int32              `json:"securePort,omitempty" flag:"secure-port,always"`
	InsecurePort                             *int32             `json:"insecurePort,omitempty" flag:"insecure-port"`
	Address                                  string             `json:"address,omitempty" flag:"address"`
	AdvertiseAddress                         string             `json:"advertiseAddress,omitempty" flag:"advertise-address"`
	BindAddress                              string             `json:"bindAddress,omitempty" flag:"bind-address"`
	InsecureBindAddress                      string             `json:"insecureBindAddress,omitempty" flag:"insecure-bind-address"`
	EnableBootstrapTokenAuth                 *bool              `json:"enableBootstrapTokenAuth,omitempty" flag:"enable-bootstrap-token-auth"`
	EnableAggregatorRouting                  *bool              `json:"enableAggregatorRouting,omitempty" flag:"enable-aggregator-routing"`
	AdmissionControl                         []string           `json:"admissionControl,omitempty" flag:"admission-control"`
	AppendAdmissionPlugins                   []string           `json:"appendAdmissionPlugins,omitempty"`
	EnableAdmissionPlugins                   []string           `json:"enableAdmissionPlugins,omitempty" flag:"enable-admission-plugins"`
	DisableAdmissionPlugins                  []string           `json:"disableAdmissionPlugins,omitempty" flag:"disable-admission-plugins"`
	AdmissionControlConfigFile               string             `json:"admissionControlConfigFile,omitempty" flag:"admission-control-config-file"`
	ServiceClusterIPRange                    string             `json:"serviceClusterIPRange,omitempty" flag:"service-cluster-ip-range"`
	ServiceNodePortRange                     string             `json:"serviceNodePortRange,omitempty" flag:"service-node-port-range"`
	EtcdServers                              []string           `json:"etcdServers,omitempty" flag:"etcd-servers"`
	EtcdServersOverrides                     []string           `json:"etcdServersOverrides,omitempty" flag:"etcd-servers-overrides"`
	EtcdCAFile                               string             `json:"etcdCAFile,omitempty" v1alpha2:"etcdCaFile" flag:"etcd-cafile"`
	EtcdCertFile                             string             `json:"etcdCertFile,omitempty" flag:"etcd-certfile"`
	EtcdKeyFile                              string             `json:"etcdKeyFile,omitempty" flag:"etcd-keyfile"`
	BasicAuthFile                            string             `json:"basicAuthFile,omitempty" flag:"basic-auth-file"`
	ClientCAFile                             string             `json:"clientCAFile,omitempty" flag:"client-ca-file"`
	TLSCertFile                              string             `json:"tlsCertFile,omitempty" flag:"tls-cert-file"`
	TLSPrivateKeyFile                        string             `json:"tlsPrivateKeyFile,omitempty" flag:"tls-private-key-file"`
	TLSCipherSuites                          []string           `json:"tlsCipherSuites,omitempty" flag:"tls-cipher-suites"`
	TLSMinVersion                            string             `json:"tlsMinVersion,omitempty" flag:"tls-min-version"`
	TokenAuthFile                            string             `json:"tokenAuthFile,omitempty" flag:"token-auth-file"`
	AllowPrivileged                          *bool              `json:"allowPrivileged,omitempty" flag:"allow-privileged"`
	APIServerCount                           *int32             `json:"apiServerCount,omitempty" flag:"apiserver-count"`
	RuntimeConfig                            map[string]string  `json:"runtimeConfig,omitempty" flag:"runtime-config"`
	KubeletClientCertificate                 string             `json:"kubeletClientCertificate,omitempty" flag:"kubelet-client-certificate"`
	KubeletCertificateAuthority              string             `json:"kubeletCertificateAuthority,omitempty" flag:"kubelet-certificate-authority"`
	KubeletClientKey                         string             `json:"kubeletClientKey,omitempty" flag:"kubelet-client-key"`
	AnonymousAuth                            *bool              `json:"anonymousAuth,omitempty" flag:"anonymous-auth"`
	KubeletPreferredAddressTypes             []string           `json:"kubeletPreferredAddressTypes,omitempty" flag:"kubelet-preferred-address-types"`
	StorageBackend                           *string            `json:"storageBackend,omitempty" flag:"storage-backend"`
	OIDCUsernameClaim                        *string            `json:"-" v1alpha2:"oidcUsernameClaim" flag:"oidc-username-claim"`
	OIDCUsernamePrefix                       *string            `json:"-" v1alpha2:"oidcUsernamePrefix" flag:"oidc-username-prefix"`
	OIDCGroupsClaim                          *string            `json:"-" v1alpha2:"oidcGroupsClaim" flag:"oidc-groups-claim"`
	OIDCGroupsPrefix                         *string            `json:"-" v1alpha2:"oidcGroupsPrefix" flag:"oidc-groups-prefix"`
	OIDCIssuerURL                            *string            `json:"-" v1alpha2:"oidcIssuerURL" flag:"oidc-issuer-url"`
	OIDCClientID                             *string            `json:"-" v1alpha2:"oidcClientID" flag:"oidc-client-id"`
	OIDCRequiredClaim                        []string           `json:"-" v1alpha2:"oidcRequiredClaim" flag:"oidc-required-claim,repeat"`
	OIDCCAFile                               *string            `json:"oidcCAFile,omitempty" flag:"oidc-ca-file"`
	AuthenticationConfigFile                 string             `json:"authenticationConfigFile,omitempty" flag:"authentication-config"`
	ProxyClientCertFile                      *string            `json:"proxyClientCertFile,omitempty" flag:"proxy-client-cert-file"`
	ProxyClientKeyFile                       *string            `json:"proxyClientKeyFile,omitempty" flag:"proxy-client-key-file"`
	AuditLogFormat                           *string            `json:"auditLogFormat,omitempty" flag:"audit-log-format"`
	AuditLogPath                             *string            `json:"auditLogPath,omitempty" flag:"audit-log-path"`
	AuditLogMaxAge                           *int32             `json:"auditLogMaxAge,omitempty" flag:"audit-log-maxage"`
	AuditLogMaxBackups                       *int32             `json:"auditLogMaxBackups,omitempty" flag:"audit-log-maxbackup"`
	AuditLogMaxSize                          *int32             `json:"auditLogMaxSize,omitempty" flag:"audit-log-maxsize"`
	AuditPolicyFile                          string             `json:"auditPolicyFile,omitempty" flag:"audit-policy-file"`
	AuditWebhookBatchBufferSize              *int32             `json:"auditWebhookBatchBufferSize,omitempty" flag:"audit-webhook-batch-buffer-size"`
	AuditWebhookBatchMaxSize                 *int32             `json:"auditWebhookBatchMaxSize,omitempty" flag:"audit-webhook-batch-max-size"`
	AuditWebhookBatchMaxWait                 *metav1.Duration   `json:"auditWebhookBatchMaxWait,omitempty" flag:"audit-webhook-batch-max-wait"`
	AuditWebhookBatchThrottleBurst           *int32             `json:"auditWebhookBatchThrottleBurst,omitempty" flag:"audit-webhook-batch-throttle-burst"`
	AuditWebhookBatchThrottleEnable          *bool              `json:"auditWebhookBatchThrottleEnable,omitempty" flag:"audit-webhook-batch-throttle-enable"`
	AuditWebhookBatchThrottleQPS             *resource.Quantity `json:"auditWebhookBatchThrottleQps,omitempty" flag:"audit-webhook-batch-throttle-qps"`
	AuditWebhookConfigFile                   string             `json:"auditWebhookConfigFile,omitempty" flag:"audit-webhook-config-file"`
	AuditWebhookInitialBackoff               *metav1.Duration   `json:"auditWebhookInitialBackoff,omitempty" flag:"audit-webhook-initial-backoff"`
	AuditWebhookMode                         string             `json:"auditWebhookMode,omitempty" flag:"audit-webhook-mode"`
	AuthenticationTokenWebhookConfigFile     *string            `json:"authenticationTokenWebhookConfigFile,omitempty" flag:"authentication-token-webhook-config-file"`
	AuthenticationTokenWebhookCacheTTL       *metav1.Duration   `json:"authenticationTokenWebhookCacheTtl,omitempty" flag:"authentication-token-webhook-cache-ttl"`
	AuthorizationMode                        *string            `json:"authorizationMode,omitempty" flag:"authorization-mode"`
	AuthorizationWebhookConfigFile           *string            `json:"authorizationWebhookConfigFile,omitempty" flag:"authorization-webhook-config-file"`
	AuthorizationWebhookCacheAuthorizedTTL   *metav1.Duration   `json:"authorizationWebhookCacheAuthorizedTTL,omitempty" v1alpha2:"authorizationWebhookCacheAuthorizedTtl" flag:"authorization-webhook-cache-authorized-ttl"`
	AuthorizationWebhookCacheUnauthorizedTTL *metav1.Duration   `json:"authorizationWebhookCacheUnauthorizedTTL,omitempty" v1alpha2:"authorizationWebhookCacheUnauthorizedTtl" flag:"authorization-webhook-cache-unauthorized-ttl"`
	AuthorizationRBACSuperUser               *string            `json:"authorizationRBACSuperUser,omitempty" v1alpha2:"authorizationRbacSuperUser" flag:"authorization-rbac-super-user"`
	EncryptionProviderConfig                 *string            `json:"encryptionProviderConfig,omitempty" flag:"encryption-provider-config"`
	ExperimentalEncryptionProviderConfig     *string            `json:"experimentalEncryptionProviderConfig,omitempty" flag:"experimental-encryption-provider-config"`
	RequestheaderUsernameHeaders             []string           `json:"requestheaderUsernameHeaders,omitempty" flag:"requestheader-username-headers"`
	RequestheaderGroupHeaders                []string           `json:"requestheaderGroupHeaders,omitempty" flag:"requestheader-group-headers"`
	RequestheaderExtraHeaderPrefixes         []string           `json:"requestheaderExtraHeaderPrefixes,omitempty" flag:"requestheader-extra-headers-prefix"`
	RequestheaderClientCAFile                string             `json:"requestheaderClientCAFile,omitempty" flag:"requestheader-client-ca-file"`
	RequestheaderAllowedNames                []string           `json:"requestheaderAllowedNames,omitempty" flag:"requestheader-allowed-names"`
	FeatureGates                             map[string]string  `json:"featureGates,omitempty" flag:"feature-gates"`
	GoawayChance                             string             `json:"goawayChance,omitempty" flag:"goaway-chance"`
	MaxRequestsInflight                      int32              `json:"maxRequestsInflight,omitempty" flag:"max-requests-inflight"`
	MaxMutatingRequestsInflight              int32              `json:"maxMutatingRequestsInflight,omitempty" flag:"max-mutating-requests-inflight"`
	HTTP2MaxStreamsPerConnection             *int32             `json:"http2MaxStreamsPerConnection,omitempty" flag:"http2-max-streams-per-connection"`
	EtcdQuorumRead                           *bool              `json:"etcdQuorumRead,omitempty" flag:"etcd-quorum-read"`
	RequestTimeout                           *metav1.Duration   `json:"requestTimeout,omitempty" flag:"request-timeout"`
	StorageInitializationTimeout             *metav1.Duration   `json:"storageInitializationTimeout,omitempty" flag:"storage-initialization-timeout"`
	MinRequestTimeout                        *int32             `json:"minRequestTimeout,omitempty" flag:"min-request-timeout"`
	WatchCache                               *bool              `json:"watchCache,omitempty" flag:"watch-cache"`
	WatchCacheSizes                          []string           `json:"watchCacheSizes,omitempty" flag:"watch-cache-sizes"`
	ServiceAccountKeyFile                    []string           `json:"serviceAccountKeyFile,omitempty" flag:"service-account-key-file,repeat"`
	ServiceAccountSigningKeyFile             *string            `json:"serviceAccountSigningKeyFile,omitempty" flag:"service-account-signing-key-file"`
	ServiceAccountIssuer                     *string            `json:"serviceAccountIssuer,omitempty" flag:"service-account-issuer"`
	AdditionalServiceAccountIssuers          []string           `json:"additionalServiceAccountIssuers,omitempty"`
	ServiceAccountJWKSURI                    *string            `json:"serviceAccountJWKSURI,omitempty" flag:"service-account-jwks-uri"`
	APIAudiences                             []string           `json:"apiAudiences,omitempty" flag:"api-audiences"`
	CPURequest                               *resource.Quantity `json:"cpuRequest,omitempty"`
	CPULimit                                 *resource.Quantity `json:"cpuLimit,omitempty"`
	MemoryRequest                            *resource.Quantity `json:"memoryRequest,omitempty"`
	MemoryLimit                              *resource.Quantity `json:"memoryLimit,omitempty"`
	EventTTL                                 *metav1.Duration   `json:"eventTTL,omitempty" flag:"event-ttl"`
	AuditDynamicConfiguration                *bool              `json:"auditDynamicConfiguration,omitempty" flag:"audit-dynamic-configuration"`
	EnableProfiling                          *bool              `json:"enableProfiling,omitempty" flag:"profiling"`
	EnableContentionProfiling                *bool              `json:"enableContentionProfiling,omitempty" flag:"contention-profiling"`
	CORSAllowedOrigins                       []string           `json:"corsAllowedOrigins,omitempty" flag:"cors-allowed-origins"`
	DefaultNotReadyTolerationSeconds         *int64             `json:"defaultNotReadyTolerationSeconds,omitempty" flag:"default-not-ready-toleration-seconds"`
	DefaultUnreachableTolerationSeconds      *int64             `json:"defaultUnreachableTolerationSeconds,omitempty" flag:"default-unreachable-toleration-seconds"`
	DeleteCollectionWorkers                  int                `json:"deleteCollectionWorkers,omitempty" flag:"delete-collection-workers"`
	Env                                      []corev1.EnvVar    `json:"env,omitempty"`
}
