package io.github.benchsuite.internal.plan;

import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.internal.declare.Axis;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;

/** Modules as discovery would find them. */
final class Modules {
  private static final Reply.Described JVM =
      new Reply.Described("17", "", "", List.of(), List.of(), 2, 1, true);

  static final Discovered.Registered TEXT =
      suite(
          "a.TextBench",
          plain("uuid"),
          sweep("sort", ScaleAxis.of("n", "elements", 100, 1_000).logScale()),
          sweep("lookup", ScaleAxis.labelled("map", "kind", "hash", "tree")));

  static final Discovered.Registered STORE =
      suite("b.StoreBench", sweep("load", ScaleAxis.of("sf", "scale factor", 0.5, 1)));

  private Modules() {}

  static Plan plan(List<Entry> settings, Discovered.Registered... suites) {

    return Planner.plan(
        new Discovered(JVM, List.of(suites), List.of(), List.of()),
        Typed.settings(settings).selection());
  }

  static Discovered.Registered suite(String className, Declaration... declarations) {
    return new Discovered.Registered(new SuiteClass(className), List.of(declarations), List.of());
  }

  static Declaration plain(String name) {
    return declaration(name, Optional.empty());
  }

  static Declaration sweep(String name, ScaleAxis axis) {
    return declaration(name, Optional.of(Axis.of(axis)));
  }

  private static Declaration declaration(String name, Optional<Axis> axis) {
    return new Declaration(
        name,
        axis,
        Declaration.Mode.STEADY,
        1,
        false,
        Optional.empty(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }
}
