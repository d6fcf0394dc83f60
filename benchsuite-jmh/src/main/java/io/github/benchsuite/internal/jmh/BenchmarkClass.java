package io.github.benchsuite.internal.jmh;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Control;
import org.openjdk.jmh.infra.IterationParams;

/** A JMH class, together with its ancestors and the states that their methods take. */
final class BenchmarkClass {

  private static final Set<Class<?>> TELL_THE_MODE =
      Set.of(Control.class, BenchmarkParams.class, IterationParams.class);

  private final Set<Class<?>> classes = new LinkedHashSet<>();

  BenchmarkClass(String className) throws ClassNotFoundException {
    add(ClassFiles.load(className));
  }

  /** Whether any of its methods could act otherwise in another of JMH's modes. */
  boolean canTellItsMode() {
    return classes.stream().flatMap(BenchmarkClass::parameters).anyMatch(TELL_THE_MODE::contains);
  }

  /** Describes all that generated code can see of it, in a fixed order. */
  List<String> signatures() {
    return classes.stream()
        .flatMap(
            type ->
                Stream.of(
                        Stream.of(type.toGenericString() + " " + type.getGenericSuperclass()),
                        visible(type.getDeclaredFields()).map(Field::toGenericString),
                        visible(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                        visible(type.getDeclaredMethods()).map(Method::toGenericString))
                    .flatMap(Function.identity()))
        .sorted()
        .toList();
  }

  private void add(@Nullable Class<?> type) {
    if (type != null && classes.add(type)) {
      add(type.getSuperclass());
      parameters(type).filter(each -> each.isAnnotationPresent(State.class)).forEach(this::add);
    }
  }

  private static Stream<Class<?>> parameters(Class<?> type) {
    return visible(type.getDeclaredMethods()).flatMap(each -> Stream.of(each.getParameterTypes()));
  }

  private static <M extends Member> Stream<M> visible(M[] members) {
    return Stream.of(members)
        .filter(member -> !member.isSynthetic() && !Modifier.isPrivate(member.getModifiers()));
  }
}
