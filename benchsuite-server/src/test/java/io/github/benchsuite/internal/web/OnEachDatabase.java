package io.github.benchsuite.internal.web;

import io.github.benchsuite.internal.store.Backend;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test once on each database. */
@ParameterizedClass
@EnumSource(Backend.class)
abstract class OnEachDatabase extends WithServer {
  @Parameter Backend backend;

  @Override
  Backend backend() {
    return backend;
  }
}
