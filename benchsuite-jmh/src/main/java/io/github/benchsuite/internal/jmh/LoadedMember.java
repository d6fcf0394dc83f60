package io.github.benchsuite.internal.jmh;

import static java.util.stream.Collectors.joining;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.generators.core.ClassInfo;
import org.openjdk.jmh.generators.core.FieldInfo;
import org.openjdk.jmh.generators.core.MethodInfo;
import org.openjdk.jmh.generators.core.ParameterInfo;

/** A field, method or constructor of a {@link LoadedClass}. */
record LoadedMember(Member member) implements FieldInfo, MethodInfo {
  @Override
  public <T extends Annotation> @Nullable T getAnnotation(Class<T> annotation) {
    return ((AnnotatedElement) member).getAnnotation(annotation);
  }

  @Override
  public Collection<ParameterInfo> getParameters() {
    return Stream.of(((Executable) member).getParameterTypes())
        .<ParameterInfo>map(LoadedClass::new)
        .toList();
  }

  @Override
  public ClassInfo getType() {
    return new LoadedClass(((Field) member).getType());
  }

  @Override
  public String getReturnType() {
    return new LoadedClass(((Method) member).getReturnType()).getQualifiedName();
  }

  @Override
  public ClassInfo getDeclaringClass() {
    return new LoadedClass(member.getDeclaringClass());
  }

  @Override
  public String getName() {
    return member.getName();
  }

  /** JMH orders fixtures by this, and would drop one of two overloads that shared it. */
  @Override
  public String getQualifiedName() {
    String name = getDeclaringClass().getQualifiedName() + "." + getName();
    return member instanceof Executable
        ? name + getParameters().stream().map(Object::toString).collect(joining(",", "(", ")"))
        : name;
  }

  @Override
  public boolean isPublic() {
    return Modifier.isPublic(member.getModifiers());
  }

  @Override
  public boolean isStatic() {
    return Modifier.isStatic(member.getModifiers());
  }

  @Override
  public boolean isFinal() {
    return Modifier.isFinal(member.getModifiers());
  }

  @Override
  public boolean isAbstract() {
    return Modifier.isAbstract(member.getModifiers());
  }

  @Override
  public boolean isSynchronized() {
    return Modifier.isSynchronized(member.getModifiers());
  }

  @Override
  public boolean isStrictFP() {
    return false;
  }

  @Override
  public int compareTo(MethodInfo other) {
    return getQualifiedName().compareTo(other.getQualifiedName());
  }

  @Override
  public String toString() {
    return getQualifiedName();
  }
}
