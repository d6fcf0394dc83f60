package io.github.benchsuite.internal.store;

import io.github.benchsuite.internal.protocol.Heartbeat;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.protocol.Receipt;
import java.time.Instant;

/** A row of the parts. The opening is without its plan. */
public record StoredPart(
    long id,
    long runId,
    String run,
    String name,
    boolean finished,
    Instant heardAt,
    long records,
    long recordBytes,
    Heartbeat progress,
    Opening opening) {
  public Receipt receipt() {
    return new Receipt(run, records, finished);
  }
}
