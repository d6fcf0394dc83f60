package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Grid;
import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.ArtifactInfo;
import io.github.benchsuite.internal.protocol.Listing;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A run: what report.html shows of it, its parts and its artifacts. */
record RunView(
    Links links, RunInfo run, ModuleReports moduleReports, Listing<ArtifactInfo> artifacts) {
  /** Until all of a run is there, no verdict on some of it may lead. */
  Verdict heading() {
    List<String> details = new ArrayList<>(List.of(InfoTables.origin(run)));
    details.addAll(run.notes());
    if (run.status() == RunInfo.Status.COMPLETE) {
      details.addAll(run.problems());
      details.addAll(Verdict.of(moduleReports.reports()).details());
      return new Verdict(run.tone(), run.outcome(), details);
    }
    if (!moduleReports.isEmpty()) {
      details.add("The numbers are those of what has arrived.");
    }
    String status = StringUtils.capitalize(run.status().toString());
    return run.tone() == Tone.BAD
        ? new Verdict(Tone.BAD, status + ". " + run.outcome(), details)
        : new Verdict(Tone.of(status), status, details);
  }

  List<Page.Section> sections() {
    List<Page.Section> sections = new ArrayList<>(Page.sectionsOf(List.of(moduleReports)));
    sections.add(run.status() == RunInfo.Status.COMPLETE ? sections.size() : 0, parts());
    if (!artifacts.items().isEmpty()) {
      sections.add(files());
    }
    return sections;
  }

  private Page.Section parts() {
    return new Page.Section(
        "Parts",
        List.of(
            new Block.Bullets(Tone.DOUBTFUL, run.shortcomings()),
            Grid.untitled(InfoTables.ofParts(run.allParts()))));
  }

  private Page.Section files() {
    List<ArtifactInfo> files = artifacts.items();
    return new Page.Section(
        "Artifacts",
        List.of(
            Grid.untitled(InfoTables.ofArtifacts(files))
                .withLinks(line -> links.artifact(run.benchmark(), files.get(line))),
            new Block.Bullets(
                Tone.PLAIN,
                artifacts.next() == null
                    ? List.of()
                    : List.of("There are more, which the jar's artifacts list shows."))));
  }
}
