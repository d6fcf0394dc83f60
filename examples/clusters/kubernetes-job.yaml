# Runs a workload with each pod as one client. See docs/distributing.md.
# The claim "benchsuite" must be ReadWriteMany, and hold the bundle in a folder named "bundle".
apiVersion: batch/v1
kind: Job
metadata:
  name: benchsuite
spec:
  completionMode: Indexed
  # Keep these two and BENCHSUITE_CLIENT_COUNT equal.
  completions: 4
  parallelism: 4
  # A client that fails is not tried again, which would repeat its cycles, and the others go on.
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: client
          image: eclipse-temurin:17-jdk
          workingDir: /benchsuite/bundle
          command: [java, -jar, benchsuite.jar, run]
          args:
            - driver=lookups
            - cycles=1M
            - rate=2000
            - url=http://server:8080
            - output_directory=/benchsuite/parts/${BENCHSUITE_CLIENT_INDEX}
            - start_at=${START_AT}
          env:
            - name: BENCHSUITE_CLIENT_INDEX
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
            - name: BENCHSUITE_CLIENT_COUNT
              value: "4"
            # A time such as 2030-01-31T12:00:00Z. If it is empty, each pod starts when it is ready.
            - name: START_AT
              value: ""
          # Limits alone are also requests, so the client's cores are reserved.
          resources:
            limits:
              cpu: "2"
              memory: 2Gi
          volumeMounts:
            - name: benchsuite
              mountPath: /benchsuite
      volumes:
        - name: benchsuite
          persistentVolumeClaim:
            claimName: benchsuite
