package io.github.benchsuite.internal.agent;

import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes each method of a class count its work. A method whose work cannot be counted reports that
 * it was entered instead.
 */
final class CountingClass extends ClassVisitor {
  private static final String SOCKET = "whatever answers on a socket";

  /** The JDK's methods that leave work to another process, each with the name for that. */
  private static final Map<String, String> HAND_OVERS =
      Map.of(
          "java/lang/ProcessImpl.start", Agent.CHILD_PROCESS,
          "sun/nio/ch/NioSocketImpl.read", SOCKET,
          "sun/nio/ch/SocketChannelImpl.read", SOCKET,
          "sun/nio/ch/SocketChannelImpl.blockingRead", SOCKET);

  private final String owner;
  private final boolean ofTheJdk;
  private final Set<String> tooLarge;
  private boolean hasNativeMethod;

  /** The methods that have no room for counting are given by name and descriptor. */
  CountingClass(String owner, boolean ofTheJdk, Set<String> tooLarge, ClassVisitor next) {
    super(Opcodes.ASM9, next);
    this.owner = owner;
    this.ofTheJdk = ofTheJdk;
    this.tooLarge = tooLarge;
  }

  boolean hasNativeMethod() {
    return hasNativeMethod;
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    hasNativeMethod |= (access & Opcodes.ACC_NATIVE) != 0;
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    String method = owner.concat(".").concat(name);
    if (tooLarge.contains(name.concat(descriptor))) {
      // A static initializer runs once, and first uses are left out of a count anyway.
      return name.equals("<clinit>")
          ? next
          : new Reporting(method.replace('/', '.').concat(" (the method is too large)"), next);
    }
    String other = HAND_OVERS.get(method);
    return new CountingMethod(
        owner,
        ofTheJdk ? CountingMethod.NO_NUMBER : MethodNumbers.numberOf(method.replace('/', '.')),
        other == null ? next : new Reporting(other, next));
  }

  /** Calls {@link Hooks#uncounted} as a method is entered. */
  private static final class Reporting extends MethodVisitor {
    private final String what;

    Reporting(String what, MethodVisitor next) {
      super(Opcodes.ASM9, next);
      this.what = what;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      super.visitLdcInsn(what);
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, CountingMethod.HOOKS, "uncounted", "(Ljava/lang/String;)V", false);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(Math.max(1, maxStack), maxLocals);
    }
  }
}
