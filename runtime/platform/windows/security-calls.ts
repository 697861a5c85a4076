import type { CSharp } from './powershell.ts';

/** These set and fetch security descriptors, and judge nothing: descriptor.ts does that. */
export const securityCalls: CSharp = {
  name: 'DockSecurity',
  source: `
using System;
using System.ComponentModel;
using System.Runtime.InteropServices;
using System.Security.AccessControl;
using System.Security.Principal;
using Microsoft.Win32.SafeHandles;

public static class DockSecurity {
  const uint ReadAttributes = 0x80, ReadControl = 0x20000, WriteDac = 0x40000, ReadAndWrite = 0xC0000000;
  const uint ShareAll = 7, CreateNew = 1, OpenExisting = 3;
  const uint EvenFolder = 0x02000000, NotThroughLink = 0x00200000, ReparsePoint = 0x400;
  const uint OwnerPart = 1, DaclPart = 4, NoInheritance = 0x80000000;
  const int FileObject = 1, KernelObject = 6, AttributeTagInfo = 9, AlreadyExists = 183;

  public static string User() {
    using (var identity = WindowsIdentity.GetCurrent()) return identity.User.Value;
  }

  // Born with its ACL, so that nobody can open it first and keep the handle.
  public static string MakeFolder(string path, string sddl) {
    using (var attributes = new Attributes(sddl)) {
      Check(CreateDirectoryW(path, ref attributes.Value) || Marshal.GetLastWin32Error() == AlreadyExists);
    }
    return "";
  }

  public static string MakeFile(string path, string sddl) {
    using (var attributes = new Attributes(sddl))
    using (var handle = CreateFileW(path, ReadAndWrite, 0, ref attributes.Value, CreateNew, 0, IntPtr.Zero)) {
      Check(!handle.IsInvalid);
      return Describe(handle, false);
    }
  }

  public static string Read(string path) {
    using (var handle = Open(path, ReadAttributes, EvenFolder | NotThroughLink)) return Describe(handle, IsLink(handle));
  }

  public static string Narrow(string path, string sddl) {
    using (var handle = Open(path, ReadAttributes | WriteDac, EvenFolder | NotThroughLink)) {
      if (!IsLink(handle)) SetDacl(handle, FileObject, sddl);
      return Describe(handle, IsLink(handle));
    }
  }

  public static string SealPipe(string name, string sddl) {
    using (var handle = Open(name, ReadAndWrite | WriteDac, 0)) {
      SetDacl(handle, KernelObject, sddl);
      return Describe(handle, false);
    }
  }

  static SafeFileHandle Open(string path, uint access, uint flags) {
    var handle = CreateFileW(path, access | ReadControl, ShareAll, IntPtr.Zero, OpenExisting, flags, IntPtr.Zero);
    Check(!handle.IsInvalid);
    return handle;
  }

  static bool IsLink(SafeFileHandle handle) {
    var info = new uint[2];
    Check(GetFileInformationByHandleEx(handle, AttributeTagInfo, info, 8));
    return (info[0] & ReparsePoint) != 0;
  }

  static string Describe(SafeFileHandle handle, bool isLink) {
    var bytes = new byte[70000];
    int size;
    Check(GetKernelObjectSecurity(handle, OwnerPart | DaclPart, bytes, bytes.Length, out size));
    return (isLink ? "link " : "plain ") + Convert.ToBase64String(bytes, 0, GetSecurityDescriptorLength(bytes));
  }

  static void SetDacl(SafeFileHandle handle, int kind, string sddl) {
    var dacl = new RawSecurityDescriptor(sddl).DiscretionaryAcl;
    var bytes = new byte[dacl.BinaryLength];
    dacl.GetBinaryForm(bytes, 0);
    int error = SetSecurityInfo(handle, kind, DaclPart | NoInheritance, IntPtr.Zero, IntPtr.Zero, bytes, IntPtr.Zero);
    if (error != 0) throw new Win32Exception(error);
  }

  static void Check(bool succeeded) {
    if (!succeeded) throw new Win32Exception(Marshal.GetLastWin32Error());
  }

  [StructLayout(LayoutKind.Sequential)]
  struct SecurityAttributes { public int Length; public IntPtr Descriptor; public int Inherit; }

  sealed class Attributes : IDisposable {
    public SecurityAttributes Value;
    GCHandle pin;

    public Attributes(string sddl) {
      var descriptor = new RawSecurityDescriptor(sddl);
      var bytes = new byte[descriptor.BinaryLength];
      descriptor.GetBinaryForm(bytes, 0);
      pin = GCHandle.Alloc(bytes, GCHandleType.Pinned);
      Value = new SecurityAttributes {
        Length = Marshal.SizeOf(typeof(SecurityAttributes)), Descriptor = pin.AddrOfPinnedObject(), Inherit = 0
      };
    }

    public void Dispose() { pin.Free(); }
  }

  [DllImport("kernel32.dll", CharSet = CharSet.Unicode, SetLastError = true)]
  static extern bool CreateDirectoryW(string path, ref SecurityAttributes attributes);
  [DllImport("kernel32.dll", CharSet = CharSet.Unicode, SetLastError = true)]
  static extern SafeFileHandle CreateFileW(
    string path, uint access, uint share, ref SecurityAttributes attributes, uint disposition, uint flags, IntPtr like);
  [DllImport("kernel32.dll", CharSet = CharSet.Unicode, SetLastError = true)]
  static extern SafeFileHandle CreateFileW(
    string path, uint access, uint share, IntPtr attributes, uint disposition, uint flags, IntPtr like);
  [DllImport("kernel32.dll", SetLastError = true)]
  static extern bool GetFileInformationByHandleEx(SafeFileHandle handle, int kind, [Out] uint[] info, int size);
  [DllImport("advapi32.dll", SetLastError = true)]
  static extern bool GetKernelObjectSecurity(SafeFileHandle handle, uint parts, [Out] byte[] to, int room, out int size);
  [DllImport("advapi32.dll")]
  static extern int GetSecurityDescriptorLength(byte[] descriptor);
  [DllImport("advapi32.dll")]
  static extern int SetSecurityInfo(
    SafeFileHandle handle, int kind, uint parts, IntPtr owner, IntPtr group, byte[] dacl, IntPtr sacl);
}`,
};
