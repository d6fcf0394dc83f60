package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Scaling;
import java.time.Instant;
import java.util.List;

/** What one process wrote. */
interface InputPart {
  /** Its name for messages. */
  String file();

  Part part();

  Instant endedAt();

  /** The rows of one run. A file that was merged before holds several. */
  record OfRows(String file, Instant endedAt, Run run, List<Row> rows) implements InputPart {
    @Override
    public Part part() {
      return requireNonNullElse(run.part(), Part.UNKNOWN);
    }
  }

  record OfGates(String file, Instant endedAt, Scaling scaling) implements InputPart {
    @Override
    public Part part() {
      return requireNonNullElse(scaling.part(), new Part(scaling.module(), null, null, null));
    }
  }
}
