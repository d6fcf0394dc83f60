package io.github.benchsuite.internal.protocol;

/** A file that a part brought, such as a log. */
public record ArtifactInfo(String part, String name, long bytes, String sha256) {}
