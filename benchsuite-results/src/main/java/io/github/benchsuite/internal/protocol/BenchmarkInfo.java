package io.github.benchsuite.internal.protocol;

import java.time.Instant;

/** A task benchmark, or all else that one module has. */
public record BenchmarkInfo(String slug, long runs, Instant lastRunAt) {}
