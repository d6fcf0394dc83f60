package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.results.Procedure;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.wire.ForkCommand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * A JMH benchmark in one mode, with one value for each of its parameters.
 *
 * @param pointsFrom the setting that gave the values, if they are not those of the code
 */
public record JmhPoint(
    SuiteClass suite,
    Declaration declaration,
    Map<String, String> parameters,
    List<Row.Coordinate> coordinates,
    Optional<Origin> pointsFrom)
    implements PlannedPoint {

  public JmhDeclaration jmh() {
    return declaration.jmh().orElseThrow();
  }

  @Override
  public Procedure procedure() {
    return Procedure.of(Row.Kind.JMH, declaration, null);
  }

  @Override
  public Map<String, String> describe(Secrets secrets) {
    Map<String, String> cells = new LinkedHashMap<>(Map.of("kind", "jmh, " + jmh().mode()));
    if (!parameters.isEmpty()) {
      cells.put("point from", pointsFrom.map(Origin::inWords).orElse("the code"));
    }
    return cells;
  }

  @Override
  public PlannedPoint in(SuiteClass other) {
    return new JmhPoint(other, declaration, parameters, coordinates, Optional.empty());
  }

  @Override
  public List<PlannedPoint> candidatesIn(SuiteClass oldSuite, Declaration old) {
    return old.jmh().filter(known -> JmhPoints.takes(known, parameters)).isPresent()
        ? List.of(JmhPoints.at(oldSuite, old, this))
        // Its values may differ from today's in a password alone.
        : PlannedPoint.allOf(oldSuite, old, TaskSettings.NONE);
  }

  @Override
  public Launcher hidingItsSecrets(Launcher launcher) {
    List<String> values = new ArrayList<>(List.of(declaration.name()));
    parameters.forEach((name, value) -> values.add(name + "=" + value));
    return launcher.hiding(Map.of(), values, Map.of());
  }

  @Override
  public String entryName() {
    return StringUtils.substringAfterLast(jmh().benchmark(), '.');
  }

  @Override
  public ForkCommand prepare() {
    return prepare(false);
  }

  /** Returns the command that prepares it, for short turns that end by a count or by the clock. */
  public ForkCommand prepare(boolean counted) {
    return new ForkCommand.PrepareJmh(suite.className(), jmh().entry(), parameters, counted);
  }

  @Override
  public Optional<String> noteOn(PlannedPoint old) {
    return old.declaration()
        .jmh()
        .map(JmhDeclaration::version)
        .filter(version -> !version.equals(jmh().version()))
        .map(
            version ->
                "The old side has JMH " + version + ", whose own cost for each call may differ.");
  }
}
