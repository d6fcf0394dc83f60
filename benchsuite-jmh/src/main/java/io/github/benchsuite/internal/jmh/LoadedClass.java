package io.github.benchsuite.internal.jmh;

import static java.util.Objects.requireNonNullElse;

import java.lang.annotation.Annotation;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.FieldInfo;
import org.openjdk.jmh.generators.core.MethodInfo;
import org.openjdk.jmh.generators.core.ParameterInfo;

/** A compiled class, as JMH's generator asks about it. It sees only what the source had. */
record LoadedClass(Class<?> type) implements ClassInfo, ParameterInfo {
  private static @Nullable ClassInfo of(@Nullable Class<?> type) {
    return type == null ? null : new LoadedClass(type);
  }

  /** A bridge method repeats the annotations of the one that it calls. */
  private static <M extends Member> Stream<M> written(M[] members) {
    return Stream.of(members).filter(member -> !member.isSynthetic());
  }

  @Override
  public Collection<FieldInfo> getFields() {
    return written(type.getDeclaredFields()).<FieldInfo>map(LoadedMember::new).toList();
  }

  @Override
  public Collection<MethodInfo> getMethods() {
    return written(type.getDeclaredMethods()).<MethodInfo>map(LoadedMember::new).toList();
  }

  @Override
  public Collection<MethodInfo> getConstructors() {
    return written(type.getDeclaredConstructors()).<MethodInfo>map(LoadedMember::new).toList();
  }

  @Override
  public Collection<String> getEnumConstants() {
    return Stream.of(type.getEnumConstants()).map(constant -> ((Enum<?>) constant).name()).toList();
  }

  @Override
  public <T extends Annotation> @Nullable T getAnnotation(Class<T> annotation) {
    return type.getAnnotation(annotation);
  }

  @Override
  public ClassInfo getType() {
    return this;
  }

  @Override
  public String getPackageName() {
    return type.getPackageName();
  }

  @Override
  public String getQualifiedName() {
    return requireNonNullElse(type.getCanonicalName(), type.getName());
  }

  @Override
  public String getName() {
    return type.getSimpleName();
  }

  @Override
  public @Nullable ClassInfo getSuperClass() {
    return of(type.getSuperclass());
  }

  @Override
  public @Nullable ClassInfo getDeclaringClass() {
    return of(type.getDeclaringClass());
  }

  @Override
  public boolean isAbstract() {
    return Modifier.isAbstract(type.getModifiers());
  }

  @Override
  public boolean isPublic() {
    return Modifier.isPublic(type.getModifiers());
  }

  @Override
  public boolean isFinal() {
    return Modifier.isFinal(type.getModifiers());
  }

  @Override
  public boolean isInner() {
    return type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
  }

  @Override
  public boolean isEnum() {
    return type.isEnum();
  }

  /** Since Java 17, all arithmetic is strict. */
  @Override
  public boolean isStrictFP() {
    return false;
  }

  @Override
  public String toString() {
    return getQualifiedName();
  }
}
