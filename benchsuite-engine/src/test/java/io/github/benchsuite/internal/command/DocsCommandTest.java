package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class DocsCommandTest {
  private static final String END = "<!-- nornir:gen:end:benches -->";

  private ChangingModule module;

  @BeforeEach
  void haveResults(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
    AtomicFile.write(
        module.file("target/benchmarks/results.json"), Resources.text("formats/1/results.json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void onlyTheRegionChangesAndOnlyOnce(String lineEnd) throws IOException {
    String head =
        "\uFEFF# Café  \r\n\nmixed\n" + start("include=import,dedupe exclude=n4000") + lineEnd;
    String tail = END + " \r\nno line end";
    String written = docs(head + "old" + lineEnd + tail);

    assertThat(written).startsWith(head).endsWith(tail);
    assertThat(written.substring(head.length(), written.length() - tail.length()))
        .isEqualTo(Resources.text("golden/docs.md").replace("\n", lineEnd));
    assertThat(docs(written)).isEqualTo(written);
    assertThat(module.command("docs", "docsCheck=true")).contains("up to date");
  }

  @Test
  void aCheckWritesNothingAndSeesAStaleDrawingToo() throws Exception {
    String blank = start("include=dedupe curve=true") + END;
    Files.writeString(module.file("README.md"), blank);
    assertThatThrownBy(() -> module.command("docs", "docsCheck=true"))
        .hasMessageContainingAll("stale", "README.md");
    assertThat(module.file("README.md")).hasContent(blank);

    assertThat(docs(blank)).contains("](readme-shopbench-dedupe.svg)");
    Path drawing = module.file("readme-shopbench-dedupe.svg");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(drawing.toFile())
                .getElementsByTagName("circle")
                .getLength())
        .isEqualTo(3);
    Files.delete(drawing);
    assertThatThrownBy(() -> module.command("docs", "docsCheck=true"))
        .hasMessageContaining("stale: readme-shopbench-dedupe.svg.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "```\n@\n```\n",
        "\uFEFF~~~md\n```\n@\n~~~\n",
        "- item\n\n  ````\n  ```\n  @\n  ````\n",
        "    @\n",
        "Write `@` there.\n",
        "<!-- nornir:gen:start:depgraph -->\n"
      })
  void aMarkerInCodeOrOfAnotherKindIsLeftAlone(String sample) throws IOException {
    String untouched = sample.replace("@", start("")) + "\n";

    assertThat(docs(untouched + start("include=constant") + "\n" + END))
        .startsWith(untouched)
        .containsOnlyOnce("| constant |");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<!--benchsuite:gen:start:benches include=constant,start_up-->",
        "<!--  NORNIR:GEN:START:BENCHES  Include = \"Constant, start_up\"  curve=False -->",
        "<!-- nornir:gen:start:benches include=constant, start_up\n  exclude=x-y -->",
        "<!-- nornir:gen:start:benches include=ShopBench:constant include=start_up -->"
      })
  void aMarkerMayBeTypedInManyWays(String marker) throws IOException {
    String plain = start("include=constant,start_up");

    assertThat(docs(marker + "\n" + END).substring(marker.length()))
        .isEqualTo(docs(plain + "\n" + END).substring(plain.length()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<details>\n    @\n    $\n</details>\n",
        "> @\n> $\n",
        "1. @$\n",
        "Text @ and $ more"
      })
  void aSecondRunChangesNothingWhereverTheMarkersStand(String shape) throws IOException {
    String written = docs(shape.replace("@", start("include=constant")).replace("$", END));

    assertThat(docs(written)).isEqualTo(written).contains("| constant |");
  }

  @Test
  void aRegionInAListStaysInItsItem() throws IOException {
    String written = docs("- Speed:\n  " + start("include=constant") + "\n  " + END + "\n");

    assertThat(written.lines().skip(1)).allMatch(line -> line.isEmpty() || line.startsWith("  "));
    assertThat(docs(written)).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [include=constant]                   | README.md:2: this region is never closed
      [include=constant] [include=start] $ | README.md:2: this region is never closed
      $                                    | this marker ends no region
      [inclde=constant] $                  | Did you mean "include"?
      [include=dedpue] $                   | Did you mean "dedupe"?
      [include=] $                         | include needs a part of a name
      [include=constant exclude=const] $   | would show no row
      [curve=maybe] $                      | curve cannot be "maybe"
      [] $                                 | ShopBench:throws failed
      [include=constant $                  | lacks its closing -->
      nothing                              | No file of docsFiles has a region
      """)
  void aMistakeIsNamedAndNothingIsWritten(String shorthand, String cause) {
    String text =
        "# Title\n"
            + shorthand
                .replace("[", "<!-- nornir:gen:start:benches ")
                .replace("]", " -->")
                .replace("$", END);

    assertThatThrownBy(() -> docs(text)).isInstanceOf(UserError.class).hasMessageContaining(cause);
    assertThat(module.file("README.md")).hasContent(text);
  }

  @Test
  void filesAndResultsCanBeNamed() throws IOException {
    AtomicFile.write(
        module.file("saved.json"), Resources.text("formats/1/results-with-tasks.json"));
    AtomicFile.write(module.file("docs/speed.md"), start("include=leaderboard exclude=s3") + END);
    AtomicFile.write(module.file("docs/other.md"), "No marker");

    assertThat(module.command("docs", "docsFiles=docs/*.md", "inputs=saved.json"))
        .isEqualTo("Wrote docs/speed.md");
    assertThat(module.file("docs/speed.md")).content(UTF_8).contains("| participant |", "disk");
  }

  @Test
  void aRegionLosesRowsOnlyToAWholeRun() throws IOException {
    module.registers(
        "costs(\"read\", 1); costs(\"write\", 1); b.task(among(\"x\", \"y\"), task -> {});");
    module.run(Goal.RUN);
    String whole = docs("> " + start("") + "\n> " + END);
    String ofOneRow = docs(start("include=read") + END);

    module.run(Goal.RUN, "exclude=write", "providers=x");
    assertThatThrownBy(() -> docs(whole))
        .hasMessageContaining("would lose write in Bench:write, y in ");
    assertThat(module.file("README.md")).hasContent(whole);
    assertThat(docs(ofOneRow)).isEqualTo(ofOneRow);

    module.registers("costs(\"read\", 1);");
    module.run(Goal.RUN);
    assertThat(docs(whole)).contains("read").doesNotContain("write");
  }

  @Test
  void theRowsOfARegionAreKnownWhateverTheirRanksAndSteps() throws IOException {
    Path results = module.file("target/benchmarks/results.json");
    String filtered =
        Resources.text("formats/1/results-with-tasks.json")
            .replace(
                "\"effort\":", "\"part\": {\"module\": \"a\", \"filtered\": true}, \"effort\":");
    Files.writeString(results, filtered);
    String written = docs(start("include=leaderboard exclude=s3") + END);

    assertThat(docs(written.replace("| 1. ", "| 7. ").replace("| Step Download", "| Step Gone")))
        .isEqualTo(written);
    assertThatThrownBy(() -> docs(written.replace("disk", "tape")))
        .hasMessageContaining("lose tape in");
  }

  @Test
  void aDrawingKeepsItsLineEndsAndReplacesNoneOfTheUsers() throws IOException {
    String blank = start("include=dedupe curve=true") + END;
    docs(blank);
    String drawing = "readme-shopbench-dedupe.svg";
    module.edit(drawing, "\n", " \r\n");
    docs(blank);
    assertThat(module.file(drawing)).content(UTF_8).doesNotContainPattern(" \r|[^\r]\n");

    Files.writeString(module.file(drawing), "<svg/>");
    assertThatThrownBy(() -> docs(blank)).hasMessageContaining(drawing + " is in the way");
    assertThat(module.file(drawing)).hasContent("<svg/>");
  }

  private static String start(String options) {
    return "<!-- nornir:gen:start:benches " + options + " -->";
  }

  private String docs(String readme) throws IOException {
    Files.writeString(module.file("README.md"), readme);
    module.command("docs");
    return Files.readString(module.file("README.md"));
  }
}
