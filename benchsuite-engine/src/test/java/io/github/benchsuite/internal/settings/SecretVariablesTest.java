package io.github.benchsuite.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretVariablesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      flag.password=two words                 | flag.password=${BENCHSUITE_SECRET_PASSWORD}
      flag.token=opensesame                   | flag.token=${BENCHSUITE_SECRET_TOKEN}
      flag=n=1;url=db?password=x              | flag=n=1;url=db?password=${BENCHSUITE_SECRET_FLAG}
      jvmArgs=-Da.pwd=x -Db.key=abc123 -Xss1m | jvmArgs=-Da.pwd=${BENCHSUITE_SECRET_JVM_ARGS} -Db.key=${BENCHSUITE_SECRET_JVM_ARGS_2} -Xss1m
      flag.password=${PW:-abc}                | flag.password=${PW}
      flag.password=${PW}                     |
      flag.sort-key=timestamp                 |
      runKey=build-1234                       |
      jvmArgs=-Dkeys=1000000 -Dauth=false     |
      """)
  void aTypedSecretBecomesAVariable(String typed, String expected) {
    assertThat(new SecretVariables().in(Typed.onCommandLine(typed).get(0)).asProperties())
        .containsExactly(expected == null ? typed : expected);
  }

  @Test
  void aFileKeepsItsReferencesAndItsSyntax() {
    SecretVariables variables = new SecretVariables();
    String kept = "[bench]\r\nrun_key = \"nightly-1\"\r\n[bench.flags]\r\nsecret = \"${S}\"\r\n";

    assertThat(variables.inFile(kept + "password = 123456\r\nurl = 'a://u:x@db'", "nornir.toml"))
        .isEqualTo(
            kept
                + "password = \"${BENCHSUITE_SECRET_PASSWORD}\"\r\nurl = 'a://u:${BENCHSUITE_SECRET_URL}@db'");
    assertThat(variables.inFile("default: run flag.password=$PW\n", "load.yaml"))
        .contains("=$PW\n");
    assertThat(variables.notes())
        .hasSize(2)
        .last()
        .asString()
        .contains("nornir.toml:6", "BENCHSUITE_SECRET_URL");
  }
}
