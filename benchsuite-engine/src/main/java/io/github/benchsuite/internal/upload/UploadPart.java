package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.results.Reports;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * One part, with all that belongs to it.
 *
 * @param reports empty if its process never finished
 * @param artifacts by their names
 */
public record UploadPart(
    Manifest manifest, Reports reports, Optional<Path> records, Map<String, Path> artifacts) {
  UploadPart with(Manifest other) {
    return new UploadPart(other, reports, records, artifacts);
  }

  /** Such as "storage, run nightly-7". */
  public String title() {
    return manifest.benchmark() + ", run " + manifest.opening().runOf(manifest.part());
  }
}
