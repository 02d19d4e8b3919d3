apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzled
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: puzzled }
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: puzzled }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Service links would set PUZZLED_ variables.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # More than the drain delay and the shutdown grace together.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: puzzled }
      containers:
        - name: puzzled
          image: puzzled
          ports:
            - { name: http, containerPort: 8080 }
          env:
            - { name: PUZZLED_DRAIN_DELAY, value: "5" }
          # Threads, the memory pool and the connection limit follow these limits.
          resources:
            requests: { cpu: 250m, memory: 640Mi }
            limits: { cpu: "2", memory: 640Mi }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 10
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
