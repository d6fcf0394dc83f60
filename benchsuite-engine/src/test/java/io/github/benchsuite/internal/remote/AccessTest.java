package io.github.benchsuite.internal.remote;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.results.Resources;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessTest {
  private static final URI SERVER = URI.create("https://bench.example.org");

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://bench.example.org",
        " HTTPS://Bench.Example.org/\r\n",
        "https://bench.example.org/api/v1/"
      })
  void anAddressMayBeTypedInSeveralWays(String typed) {
    assertThat(Access.in(Map.of("BENCHSUITE_URL", typed)).server()).contains(SERVER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/Tools/bench", "/Tools/bench/", "/Tools/bench/api/v1"})
  void anAddressKeepsItsPath(String path) {
    assertThat(Access.serverAt(SERVER + path, "--url")).hasToString(SERVER + "/Tools/bench");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hunter2",
        "https://me:hunter2@host",
        "ftp://hunter2",
        "https://host/../hunter2",
        "https://host/hunter2/bsk_0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
        "https://host?key=hunter2",
        "http://hunter2:99999"
      })
  void aWrongAddressIsRefusedAndNotQuoted(String typed) {
    assertThatThrownBy(() -> Access.in(Map.of("BENCHSUITE_URL", typed)).server())
        .hasMessageContaining("Write it like")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void theFirstSourceWithASecretWinsAndASavedLoginGoesOnlyToItsServer() {
    String key = Credentials.create(new SecureRandom());
    Map<String, String> variables =
        new HashMap<>(
            Map.of(
                "HOME",
                home.toString(),
                "BENCHSUITE_API_KEY",
                key + "\n",
                "BENCHSUITE_TOKEN",
                key));
    Access inMaven = new Access(variables, () -> Optional.of(key), server -> Optional.empty());
    inMaven.logins().use(new SavedLogins.Login(SERVER.toString(), "acme", false, key));

    assertThat(inMaven.secretFor(SERVER)).isEqualTo(new Access.Secret(key, "BENCHSUITE_API_KEY"));
    variables.put("BENCHSUITE_API_KEY", " ");
    assertThat(inMaven.secretFor(SERVER).source()).isEqualTo("BENCHSUITE_TOKEN");
    variables.remove("BENCHSUITE_TOKEN");
    assertThat(inMaven.secretFor(SERVER).source()).contains("settings.xml");
    assertThat(Access.in(variables).secretFor(SERVER).source())
        .isEqualTo("the saved login of acme");
    assertThatThrownBy(() -> Access.in(variables).secretFor(URI.create("http://bench.example.org")))
        .hasMessageContaining("There is no key");
    assertThat(Access.in(variables).server()).as("a login alone sends nothing").isEmpty();
  }

  @Test
  void loginsOfFormat1OpenWhole() {
    SavedLogins saved = new SavedLogins(home.resolve("credentials.json"));
    AtomicFile.write(saved.file(), Resources.text("formats/1/credentials.json"));

    saved.use(saved.all().get(1));
    assertThat(saved.currentAt(SERVER)).map(SavedLogins.Login::org).contains("other");
    saved.use(saved.all().get(1));

    assertThat(saved.file()).hasContent(Resources.text("formats/1/credentials.json"));
  }

  @Test
  void anyTextHasANameOfItsOwnThatStandsForItself() {
    RandomGenerator random = new SplittableRandom(1);
    Set<String> texts =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(1, 250) / random.nextInt(1, 40) + 1, 0, 9)
                        .mapToObj(i -> "aB./- _é\n".substring(i, i + 1))
                        .collect(joining()))
            .limit(2_000)
            .collect(toSet());

    assertThat(texts.stream().map(Address::nameFor))
        .doesNotHaveDuplicates()
        .allMatch(Address::isName);
  }
}
