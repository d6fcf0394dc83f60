package io.github.benchsuite.internal.report;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.ProfileResult;
import java.util.ArrayList;
import java.util.List;

/** What the profile goal found, for people. */
public record ProfileReport(ProfileResult profile) {

  public DiagnosisReport diagnosis() {
    return new DiagnosisReport(profile.benchmarkId(), profile.diagnosis());
  }

  /** The paired verdict, if there is one, and where the recordings are. */
  public List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    Comparison verdict = profile.comparison();
    if (verdict != null) {
      sentences.add(
          "Against "
              + profile.against()
              + ", "
              + verdict.subject().title()
              + " is at "
              + verdict.change().percentText()
              + ": "
              + verdict.verdict()
              + ".");
    }
    sentences.add(
        "JDK Mission Control and jfr print open "
            + String.join(" and ", profile.recordings())
            + ".");
    return sentences;
  }

  public void print(Console console) {
    diagnosis().print(console);
    console.info("");
    sentences().forEach(console::info);
  }
}
