package io.github.benchsuite.internal.team;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.BranchChoice;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.protocol.Heartbeat;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ProfileResult;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.TaskLine;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Ending;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Reads what clients send, and refuses what could not be shown later. So one bad upload cannot
 * break the pages of a whole team.
 */
public final class UploadValidation {
  private static final Instant LAST_TIME = Instant.parse("9999-12-31T00:00:00Z");

  /** About 30 years, whose nanoseconds still fit a long. */
  private static final double LONGEST_MS = 1e12;

  private UploadValidation() {}

  static Opening opening(String json) {
    Opening opening = parse(json, Opening.class, "The body");
    tryOut(
        "The body",
        () -> {
          checkTime(opening.startedAt());
          Optional.ofNullable(opening.runKey()).ifPresent(key -> Names.check("run", key));
          Names.check("module", opening.place().module());
          Optional.ofNullable(opening.plan()).ifPresent(plan -> show(Reports.NONE.with(plan)));
        });
    return opening;
  }

  static Heartbeat heartbeat(String json) {
    return parse(json, Heartbeat.class, "The body");
  }

  static Reports reports(String json) {
    Reports reports = parse(json, Reports.class, "The body");
    if (reports.isEmpty()) {
      throw Refusal.invalid("The body has none of results, scaling, profile and bisection.");
    }
    reports.results().ifPresent(each -> checkFormat("results", each.format(), Results.FORMAT));
    reports
        .comparison()
        .ifPresent(each -> checkFormat("comparison", each.format(), Comparisons.FORMAT));
    reports.scaling().ifPresent(each -> checkFormat("scaling", each.format(), Scaling.FORMAT));
    reports
        .profile()
        .ifPresent(each -> checkFormat("profile", each.format(), ProfileResult.FORMAT));
    reports
        .bisection()
        .ifPresent(each -> checkFormat("bisection", each.format(), Bisection.FORMAT));
    tryOut(
        "The body",
        () -> {
          show(reports);
          MergedRun.of(Map.of("this part", reports));
        });
    return reports;
  }

  /** The lines of a batch. */
  public static List<String> records(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    for (int i = 0; i < lines.size(); i++) {
      String subject = "Record " + (i + 1) + " of the batch";
      TaskLine line = parse(lines.get(i), TaskLine.class, subject);
      checkFormat(subject, line.format(), TaskLine.FORMAT);
      tryOut(subject, () -> check(line.task()));
    }
    return lines;
  }

  private static void check(Attempt task) {
    requireNonNull(task.participant(), "participant");
    checkTime(requireNonNull(task.startedAt(), "started_at"));
    check(task.ending());
    requireNonNull(task.data(), "data");
    for (Attempt.Step step : requireNonNull(task.steps(), "steps")) {
      requireNonNull(requireNonNull(step, "steps").name(), "name");
      requireNonNull(step.data(), "data");
      check(step.ending());
    }
  }

  private static void check(Ending ending) {
    if (requireNonNull(ending.status(), "status") == Ending.Status.ERROR) {
      requireNonNull(ending.errorCode().orElse(null), "error_code");
    }
    if (!(ending.latencyMs() >= 0 && ending.latencyMs() <= LONGEST_MS)) {
      throw new IllegalArgumentException("A latency_ms is from 0 to 1e12.");
    }
  }

  private static void checkTime(Instant time) {
    if (time.isBefore(Instant.EPOCH) || time.isAfter(LAST_TIME)) {
      throw new IllegalArgumentException("A time is in the years 1970 to 9999.");
    }
  }

  private static void checkFormat(String subject, int format, int newest) {
    if (format < 1 || format > newest) {
      throw Refusal.invalid(
          "The format of "
              + StringUtils.uncapitalize(subject)
              + " is "
              + format
              + ", and this server reads 1 to "
              + newest
              + (format < 1 ? "." : ". Upgrade the server."));
    }
  }

  private static void show(Reports reports) {
    if (reports.results().isPresent()) {
      try {
        ResultsFile.checkReferences(reports.results().get(), "The body");
      } catch (ResultsFile.Damaged e) {
        throw Refusal.invalid(requireNonNull(e.getMessage()));
      }
      AnalyzedTimeline.allOf(
          Timeline.allIn(reports.results().get(), run -> true), BranchChoice.ONLY_MAIN);
    }
    Json.inOneLine(reports);
    Page.of("", List.of(new ModuleReports("", reports, Map.of(), List.of())), List.of());
  }

  private static void tryOut(String subject, Runnable use) {
    try {
      use.run();
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      String cause = requireNonNullElse(ExceptionUtils.getRootCause(e).getMessage(), "");
      throw Refusal.invalid(
          e instanceof NullPointerException
              ? subject
                  + " lacks "
                  + (cause.matches("\\w+")
                      ? "\"" + cause + "\"."
                      : "a field that benchsuite always writes.")
              : (subject + " holds a value that cannot be used. " + cause).strip());
    }
  }

  private static <T> T parse(String json, Class<T> type, String subject) {
    try {
      return Optional.ofNullable(Json.read(json, type))
          .orElseThrow(() -> Refusal.invalid(subject + " is null."));
    } catch (UncheckedIOException e) {
      Throwable root = ExceptionUtils.getRootCause(e);
      if (root instanceof StreamConstraintsException limit) {
        throw Refusal.invalid(
            limit.getOriginalMessage().contains("nesting")
                ? subject + " is nested over the limit of " + Json.MAX_NESTING + " levels."
                : subject
                    + " is over a limit: "
                    + limit.getOriginalMessage().replaceFirst(", from `.*`", "")
                    + ".");
      }
      if (root instanceof JsonParseException syntax) {
        throw Refusal.invalid(subject + " is not valid JSON: " + syntax.getOriginalMessage());
      }
      String why = root instanceof IllegalArgumentException ? " " + root.getMessage() : "";
      throw Refusal.invalid(
          subject
              + ResultsFile.misfit((JsonProcessingException) requireNonNull(e.getCause()))
              + "."
              + why);
    }
  }
}
