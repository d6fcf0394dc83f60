package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.settings.Setting;
import java.lang.reflect.Field;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PomParametersTest {
  @Test
  void mavenIsToldOfEverySettingAndNoOther() {
    assertThat(PomParameters.class.getDeclaredFields())
        .extracting(Field::getName)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Setting.values()).map(Setting::key).toList());
  }
}
