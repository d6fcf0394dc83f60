package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChildBuildTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[%s]",
        "1821 [%s]",
        "12:30:05,117 [main] [%s]",
        "\033[0m1821 [\033[1;31m%s\033[m]"
      })
  void theCauseIsTheFirstErrorBelowItsHeadingHoweverMavenLogs(String level) {
    String output =
        String.join(
            "\n",
            "ERROR StatusLogger of a generator",
            level.formatted("WARNING") + " Old.java uses a deprecated API",
            level.formatted("ERROR") + " COMPILATION ERROR : ",
            level.formatted("ERROR") + " Lib.java:[2,47] cannot find symbol",
            level.formatted("ERROR") + " -> [Help 1]");

    assertThat(ChildBuild.causeIn(output)).isEqualTo("Lib.java:[2,47] cannot find symbol.");
  }
}
