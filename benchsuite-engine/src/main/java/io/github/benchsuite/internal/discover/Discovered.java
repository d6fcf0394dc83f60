package io.github.benchsuite.internal.discover;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a module's classes hold.
 *
 * @param jvm the JVM that the settings lead to
 */
public record Discovered(
    Reply.Described jvm, List<Registered> suites, List<Broken> broken, List<String> warnings) {

  /** The classes of all suites, broken or not. */
  public Stream<SuiteClass> types() {
    return Stream.concat(suites.stream().map(Registered::type), broken.stream().map(Broken::type));
  }

  /** Returns the same suites, each under the name that the function gives it. */
  public Discovered renamed(UnaryOperator<SuiteClass> naming) {
    return new Discovered(
        jvm,
        suites.stream()
            .map(
                suite ->
                    new Registered(naming.apply(suite.type()), suite.declarations(), suite.gates()))
            .toList(),
        broken.stream()
            .map(
                suite ->
                    new Broken(naming.apply(suite.type()), suite.failure(), suite.whyUnlinked()))
            .toList(),
        warnings);
  }

  /** A suite, its benchmarks and its scaling gates. */
  public record Registered(
      SuiteClass type, List<Declaration> declarations, List<GateDeclaration> gates) {}

  /**
   * A suite that could not register.
   *
   * @param whyUnlinked what in its class to suspect, if the failure is that it needs newer code
   */
  public record Broken(SuiteClass type, ForkFailure failure, String whyUnlinked) {}
}
