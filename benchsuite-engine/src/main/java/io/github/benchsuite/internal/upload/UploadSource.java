package io.github.benchsuite.internal.upload;

import java.util.List;
import java.util.function.Supplier;

/** Parts that are read when their turn comes, and what follows their delivery. */
public record UploadSource(String name, Supplier<List<UploadPart>> uploads, Runnable delivered) {}
