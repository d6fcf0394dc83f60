package io.github.benchsuite.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.settings.Settings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Ddb.password=x",
        "-DAPI_KEY=abc",
        "-Dauth.header=Bearer abc",
        "-Durl=postgres://ann:abc@db/main",
        "-Durl=jdbc:h2:mem;password=abc",
        "-javaagent:apm.jar=token=abc",
        "-Dregion=in-eu-central"
      })
  void aValueThatLooksSecretOrCameFromTheEnvironmentIsHidden(String argument) {
    Secrets secrets = new Secrets(Map.of("REGION", "eu-central"), Settings.Expanded.NOTHING);

    assertThat(secrets.redact(List.of(argument)))
        .containsExactly(argument.replaceFirst("=.*", "=***"));
  }

  @Test
  void whatSaysHowTheNumbersWereMadeIsKept() {
    List<String> arguments =
        List.of("-Xmx1g", "-XX:MaxGCPauseMillis=5", "-Dauthor=ann", "-Dfast=true");

    assertThat(new Secrets(Map.of("CI", "true"), Settings.Expanded.NOTHING).redact(arguments))
        .isEqualTo(arguments);
  }

  @Test
  void aPasswordInsideAValueIsHiddenAloneAndInItsOtherSpellings() {
    Secrets secrets =
        new Secrets(
            Map.of("DB", "postgres://ann:open%2Fsesame@db", "CI_DB", "postgres://ci:postgres@db"),
            Settings.Expanded.NOTHING);

    assertThat(secrets.scrub("open/sesame, open%2Fsesame, open%252Fsesame in postgres", List.of()))
        .isEqualTo("***, ***, *** in postgres");
  }

  @Test
  void aSecretIsHiddenWhereverAForkPrintsIt() {
    Secrets secrets =
        new Secrets(
            Map.of("DB_TOKEN", "opensesame", "HOME", "/home/ann"), Settings.Expanded.NOTHING);

    assertThat(
            secrets.scrub("opensesame, opensesame-2 in /home/ann", List.of("-Dpass=opensesame-2")))
        .isEqualTo("***, *** in /home/ann");
  }
}
