openapi: 3.1.0
info:
  title: benchsuite team server
  version: '1'
  description: >-
    An organisation has benchmarks, a benchmark has runs, and a run has a part from each process.
    To upload a part, open it, send its records and artifacts, and then its reports. Each step may be repeated.
    A body has up to 64 MiB and 100 levels. A field without a value is left out, and later releases may add fields.
servers:
  - url: ../v1
    description: Relative to this description, so that it also holds for a server under a path.
security:
  - key: []
paths:
  /health:
    get:
      operationId: health
      summary: Whether the server and its database answer.
      security: []
      responses:
        '200': {$ref: '#/components/responses/Health'}
        default: {$ref: '#/components/responses/Problem'}
  /openapi.json:
    get:
      operationId: describe
      summary: This description.
      responses:
        '200': {$ref: '#/components/responses/Description'}
        default: {$ref: '#/components/responses/Problem'}
  /oauth/device_authorization:
    post:
      operationId: startLogin
      summary: Starts a login, as in RFC 8628. Any client_id will do.
      security: []
      responses:
        '200': {$ref: '#/components/responses/LoginStarted'}
        default: {$ref: '#/components/responses/Problem'}
  /oauth/token:
    post:
      operationId: pollLogin
      summary: Gives the token of a login once it is approved, as in RFC 8628.
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: {$ref: '#/components/schemas/Poll'}
      responses:
        '200': {$ref: '#/components/responses/LoginGranted'}
        default: {$ref: '#/components/responses/Problem'}
  /me:
    get:
      operationId: identify
      summary: The caller's organisation and rights.
      responses:
        '200': {$ref: '#/components/responses/Identity'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: endLogin
      summary: Revokes the login that calls it.
      responses:
        '200': {$ref: '#/components/responses/Identity'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks:
    get:
      operationId: listBenchmarks
      summary: The benchmarks, by their slugs.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/module'
      responses:
        '200': {$ref: '#/components/responses/Benchmarks'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/runs:
    parameters:
      - $ref: '#/components/parameters/benchmark'
    get:
      operationId: listRuns
      summary: The runs, the newest first, without their parts.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
      responses:
        '200': {$ref: '#/components/responses/Runs'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/history:
    parameters:
      - $ref: '#/components/parameters/benchmark'
    get:
      operationId: listHistory
      summary: The ok rows of each run, the newest first, without samples or task details.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
      responses:
        '200': {$ref: '#/components/responses/History'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/runs/{run}:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/run'
    get:
      operationId: getRun
      summary: A run, with its parts and those that are missing.
      responses:
        '200': {$ref: '#/components/responses/Run'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/runs/{run}/reports:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/run'
    get:
      operationId: getReports
      summary: The reports of its finished parts, merged and scored by the server.
      responses:
        '200': {$ref: '#/components/responses/Reports'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/runs/{run}/artifacts:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/run'
    get:
      operationId: listArtifacts
      summary: The artifacts of its parts.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
      responses:
        '200': {$ref: '#/components/responses/Artifacts'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/parts/{part}:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/part'
    get:
      operationId: getPart
      summary: A part as it was opened, with its last heartbeat.
      responses:
        '200': {$ref: '#/components/responses/Manifest'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: openPart
      summary: Opens a part, and makes its benchmark and its run if they are new.
      description: A part that is known stays as it is. The body has up to 1 MiB.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Opening'}
      responses:
        '200': {$ref: '#/components/responses/Receipt'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/parts/{part}/progress:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/part'
    put:
      operationId: sendHeartbeat
      summary: Says that a part is alive. One that sends nothing for 60 s has failed.
      description: The body has up to 1 MiB.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Heartbeat'}
      responses:
        '200': {$ref: '#/components/responses/Receipt'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/parts/{part}/records:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/part'
    get:
      operationId: listRecords
      summary: Its task records, in the order in which they were sent.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
      responses:
        '200': {$ref: '#/components/responses/Records'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: sendRecords
      summary: Adds task records, one a line. Those that the part has are passed over.
      parameters:
        - $ref: '#/components/parameters/from'
      requestBody:
        required: true
        content:
          application/x-ndjson:
            schema: {$ref: '#/components/schemas/Record'}
      responses:
        '200': {$ref: '#/components/responses/Receipt'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/parts/{part}/artifacts/{folder}/{file}:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/part'
      - $ref: '#/components/parameters/folder'
      - $ref: '#/components/parameters/file'
    get:
      operationId: getArtifact
      summary: Downloads an artifact.
      responses:
        '200': {$ref: '#/components/responses/File'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: sendArtifact
      summary: Adds an artifact.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {}
      responses:
        '200': {$ref: '#/components/responses/Receipt'}
        default: {$ref: '#/components/responses/Problem'}
  /benchmarks/{benchmark}/parts/{part}/reports:
    parameters:
      - $ref: '#/components/parameters/benchmark'
      - $ref: '#/components/parameters/part'
    get:
      operationId: getReportsOfPart
      summary: Its reports as they were sent.
      responses:
        '200': {$ref: '#/components/responses/Reports'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: finishPart
      summary: Closes the part. If it is closed already, its first reports stay.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Reports'}
      responses:
        '200': {$ref: '#/components/responses/Receipt'}
        default: {$ref: '#/components/responses/Problem'}
components:
  securitySchemes:
    key: {type: http, scheme: bearer, description: "A key, or the token of a login."}
  parameters:
    benchmark: {name: benchmark, in: path, required: true, schema: {$ref: '#/components/schemas/Name'}}
    run: {name: run, in: path, required: true, schema: {$ref: '#/components/schemas/Name'}}
    part: {name: part, in: path, required: true, schema: {$ref: '#/components/schemas/Name'}}
    folder: {name: folder, in: path, required: true, schema: {type: string, pattern: '^\w{1,50}$'}}
    file: {name: file, in: path, required: true, schema: {type: string, pattern: '^[\w@=-][\w@=.-]{0,249}$'}}
    limit:
      name: limit
      in: query
      description: The most items. A page may have fewer and still not be the last.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 50}
    after: {name: after, in: query, description: The next of the page before., schema: {type: string}}
    module: {name: module, in: query, description: Only those that this artifact id has sent to., schema: {type: string}}
    from:
      name: from
      in: query
      required: true
      description: How many of the part's records come before this batch.
      schema: {type: integer, minimum: 0}
  responses:
    Problem:
      description: A refusal, with the status 400, 401, 403, 404, 409, 413 or 429, or a fault of the server's.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Problem'}
    Health:
      description: They do.
      content:
        application/json:
          schema: {type: object, required: [status], properties: {status: {const: ok}}}
    Description:
      description: An OpenAPI document.
      content:
        application/json:
          schema: {type: object, required: [openapi]}
    LoginStarted:
      description: What to show the user.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LoginStarted'}
    LoginGranted:
      description: The token.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/LoginGranted'}
    Identity:
      description: The caller.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Identity'}
    Run:
      description: The run.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Run'}
    Reports:
      description: Those that there are.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Reports'}
    Manifest:
      description: The part.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Manifest'}
    Receipt:
      description: It is stored.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Receipt'}
    File:
      description: Its bytes, always as an attachment.
      content:
        application/octet-stream: {}
    Benchmarks:
      description: One page.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Page'
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Benchmark'}}
    Runs:
      description: One page.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Page'
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Run'}}
    History:
      description: One page.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Page'
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Report'}}
    Artifacts:
      description: One page.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Page'
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Artifact'}}
    Records:
      description: One page.
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Page'
            properties:
              items: {type: array, items: {$ref: '#/components/schemas/Record'}}
  schemas:
    Branch:
      type: object
      description: A run counts as the main branch's without this, or if name is main and it has no pull request.
      required: [name, main]
      properties:
        name: {type: string, maxLength: 200}
        pull_request: {type: integer}
        main: {type: string, maxLength: 200, description: The name of the project's main branch.}
    Name: {type: string, pattern: '^\w[\w.-]{0,199}$'}
    Texts: {type: array, items: {type: string}}
    Time: {type: string, format: date-time}
    Page:
      type: object
      required: [items]
      properties:
        next: {type: string, description: Absent on the last page.}
    Problem:
      type: object
      required: [error, error_description]
      properties:
        error: {type: string}
        error_description: {type: string}
    Identity:
      type: object
      required: [org, read_only]
      properties:
        org: {type: string}
        read_only: {type: boolean}
    LoginStarted:
      type: object
      required: [device_code, user_code, verification_uri, verification_uri_complete, expires_in, interval]
      properties:
        device_code: {type: string}
        user_code: {type: string}
        verification_uri: {type: string}
        verification_uri_complete: {type: string}
        expires_in: {type: integer}
        interval: {type: integer}
    Poll:
      type: object
      required: [grant_type, device_code]
      properties:
        grant_type: {const: 'urn:ietf:params:oauth:grant-type:device_code'}
        device_code: {type: string}
    LoginGranted:
      type: object
      required: [access_token, token_type]
      properties:
        access_token: {type: string}
        token_type: {const: Bearer}
    Benchmark:
      type: object
      required: [slug, runs, last_run_at]
      properties:
        slug: {$ref: '#/components/schemas/Name'}
        runs: {type: integer}
        last_run_at: {$ref: '#/components/schemas/Time'}
    Run:
      type: object
      required: [benchmark, id, status, started_at, outcome, tone, missing, problems, notes, part_count]
      properties:
        benchmark: {$ref: '#/components/schemas/Name'}
        id: {$ref: '#/components/schemas/Name'}
        run_key: {type: string}
        status: {enum: [running, failed, incomplete, complete], description: Whether all of it has come in.}
        started_at: {$ref: '#/components/schemas/Time'}
        commit: {type: string}
        branch: {$ref: '#/components/schemas/Branch'}
        outcome: {type: string, description: What it found, examples: [1 regression]}
        tone: {enum: [bad, doubtful, good, plain], description: Whether that is good news.}
        missing: {$ref: '#/components/schemas/Texts', examples: [[shard 2/4]]}
        problems: {$ref: '#/components/schemas/Texts'}
        notes: {$ref: '#/components/schemas/Texts'}
        part_count: {type: integer}
        parts: {type: array, items: {$ref: '#/components/schemas/Part'}}
    Part:
      type: object
      required: [id, status, opening, progress, records]
      properties:
        id: {$ref: '#/components/schemas/Name'}
        status: {enum: [running, failed, replaced, complete]}
        opening: {$ref: '#/components/schemas/Opening'}
        progress: {$ref: '#/components/schemas/Heartbeat'}
        records: {type: integer}
    Opening:
      type: object
      required: [started_at, place]
      examples: [{run_key: build-7, started_at: '2030-01-31T12:00:00Z', place: {module: shop, shard: 2/4}}]
      properties:
        run_key: {type: string, maxLength: 200, description: "Without one, the part is a run of its own."}
        started_at: {$ref: '#/components/schemas/Time'}
        commit: {type: string}
        branch: {$ref: '#/components/schemas/Branch'}
        place:
          type: object
          required: [module]
          properties:
            module: {type: string}
            client: {type: string}
            shard: {type: string}
            plan_digest: {type: string}
        work: {type: string, description: Stands for all that it measures. A later part with the same work and place replaces a failed one.}
        split: {type: boolean, description: Whether it has one client's share of a workload.}
        participants: {$ref: '#/components/schemas/Texts'}
        omitted: {$ref: '#/components/schemas/Texts', description: The participants that provider left out.}
        plan: {$ref: '#/components/schemas/Report', description: "Results without numbers, by which records are scored as they come."}
    Heartbeat:
      type: object
      properties:
        done: {type: integer}
        total: {type: integer}
        current: {type: string, description: The point or gate that is being measured.}
        error: {type: string, description: Why the part will get no further.}
        faults: {$ref: '#/components/schemas/Texts', description: What failed the build and is in no report.}
        in_flight:
          type: array
          items:
            type: object
            properties:
              participant: {type: string}
              step: {type: string}
              count: {type: integer}
    Manifest:
      type: object
      required: [format, benchmark, part, opening, progress]
      properties:
        format: {const: 1}
        benchmark: {$ref: '#/components/schemas/Name'}
        part: {$ref: '#/components/schemas/Name'}
        opening: {$ref: '#/components/schemas/Opening'}
        progress: {$ref: '#/components/schemas/Heartbeat'}
    Receipt:
      type: object
      required: [run, records, finished]
      properties:
        run: {$ref: '#/components/schemas/Name'}
        records: {type: integer}
        finished: {type: boolean}
    Artifact:
      type: object
      required: [part, name, bytes, sha256]
      properties:
        part: {$ref: '#/components/schemas/Name'}
        name: {type: string}
        bytes: {type: integer}
        sha256: {type: string}
    Report:
      type: object
      description: The content of one of the result files, whose fields the manual lists.
      required: [format, generated_at]
      properties:
        format: {const: 1}
        generated_at: {$ref: '#/components/schemas/Time'}
    Reports:
      type: object
      properties:
        results: {$ref: '#/components/schemas/Report'}
        comparison: {$ref: '#/components/schemas/Report'}
        scaling: {$ref: '#/components/schemas/Report'}
        profile: {$ref: '#/components/schemas/Report'}
        bisection: {$ref: '#/components/schemas/Report'}
    Record:
      type: object
      description: A line of a task benchmark's records file.
      required: [format, participant, task_index, started_at, status, latency_ms, data, steps]
      properties:
        format: {const: 1}
        participant: {type: string}
        task_index: {type: integer}
        cycle: {type: integer}
        started_at: {$ref: '#/components/schemas/Time'}
        status: {enum: [success, error]}
        latency_ms: {type: number}
        error_code: {type: string}
        error: {type: string}
        data: {type: object}
        steps: {type: array, items: {type: object, required: [name, status, latency_ms, data]}}
