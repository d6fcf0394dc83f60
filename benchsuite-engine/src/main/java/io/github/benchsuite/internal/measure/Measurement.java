package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.results.Timing;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;

/** What measuring one point gave, before it is named as a row. */
record Measurement(Optional<Timing> timing, List<Reply.Metric> metrics, List<String> warnings) {}
