import type { CSharp } from '../../../runtime/platform/windows/powershell.ts';

/** The harness's own way to Windows. It shares no reading of a descriptor with the runtime that it judges. */
export const trialCalls: CSharp = {
  name: 'TrialAccess',
  source: String.raw`
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Runtime.InteropServices;
using System.Security.AccessControl;
using System.Security.Principal;

public static class TrialAccess {
  const int FileObject = 1, OwnerAndDacl = 5, NotFound = 2, NoSuchPath = 3, Interactive = 2, Network = 3;
  const uint ReadData = 0x1, WriteData = 0x2, ShareAll = 7, OpenExisting = 3, EvenFolder = 0x02000000, PipeWaitMs = 10000;

  public static string User() {
    using (var identity = WindowsIdentity.GetCurrent()) return identity.User.Value;
  }

  // The owner and "sealed" or "inheriting", then a line for each entry: its type, SID and rights. Empty if it is gone.
  public static string Acl(string path) {
    IntPtr owner, group, dacl, sacl, descriptor;
    AwaitPipe(path);
    int error = GetNamedSecurityInfoW(path, FileObject, OwnerAndDacl, out owner, out group, out dacl, out sacl, out descriptor);
    if (error == NotFound || error == NoSuchPath) return "";
    if (error != 0) throw new Win32Exception(error);
    var bytes = new byte[GetSecurityDescriptorLength(descriptor)];
    Marshal.Copy(descriptor, bytes, 0, bytes.Length);
    LocalFree(descriptor);
    var found = new RawSecurityDescriptor(bytes, 0);
    bool isSealed = (found.ControlFlags & ControlFlags.DiscretionaryAclProtected) != 0;
    var lines = new List<string> { found.Owner + (isSealed ? " sealed" : " inheriting") };
    // No list at all lets everyone do everything.
    if (found.DiscretionaryAcl == null) return lines[0] + "\nAccessAllowed S-1-1-0 -1";
    foreach (GenericAce entry in found.DiscretionaryAcl) {
      var known = entry as KnownAce;
      lines.Add(entry.AceType + (known == null ? " unknown -1" : " " + known.SecurityIdentifier + " " + known.AccessMask));
    }
    return string.Join("\n", lines);
  }

  // Logs on, and opens each path as that logon. The first line is its SID and groups. Then there is a line for each
  // path, with the error codes of opening it to read and to write.
  public static string TryAs(string kind, string name, string password, string paths) {
    IntPtr token;
    var parts = name.Split('\\');
    string domain = parts.Length > 1 ? parts[0] : ".";
    if (!LogonUserW(parts[parts.Length - 1], domain, password, kind == "network" ? Network : Interactive, 0, out token))
      throw new Win32Exception(Marshal.GetLastWin32Error());
    try {
      var lines = new List<string> { Describe(token) };
      foreach (var path in paths.Split('\n')) lines.Add(OpenAs(token, path, ReadData) + " " + OpenAs(token, path, WriteData));
      return string.Join("\n", lines);
    } finally {
      CloseHandle(token);
    }
  }

  static string Describe(IntPtr token) {
    using (var identity = new WindowsIdentity(token)) {
      string sids = identity.User.Value;
      foreach (var group in identity.Groups) sids += " " + group.Value;
      return sids;
    }
  }

  static int OpenAs(IntPtr token, string path, uint access) {
    AwaitPipe(path);
    if (!ImpersonateLoggedOnUser(token)) throw new Win32Exception(Marshal.GetLastWin32Error());
    try {
      var handle = CreateFileW(path, access, ShareAll, IntPtr.Zero, OpenExisting, EvenFolder, IntPtr.Zero);
      if (handle == new IntPtr(-1)) return Marshal.GetLastWin32Error();
      CloseHandle(handle);
      return 0;
    } finally {
      RevertToSelf();
    }
  }

  // Each look at a pipe is a connection, and its listener needs a moment to offer the next.
  static void AwaitPipe(string path) {
    if (path.StartsWith(@"\\.\pipe\", StringComparison.Ordinal)) WaitNamedPipeW(path, PipeWaitMs);
  }

  [DllImport("advapi32.dll", CharSet = CharSet.Unicode)]
  static extern int GetNamedSecurityInfoW(
    string path, int kind, int parts, out IntPtr owner, out IntPtr group, out IntPtr dacl, out IntPtr sacl, out IntPtr all);
  [DllImport("advapi32.dll")]
  static extern int GetSecurityDescriptorLength(IntPtr descriptor);
  [DllImport("advapi32.dll", CharSet = CharSet.Unicode, SetLastError = true)]
  static extern bool LogonUserW(string name, string domain, string password, int kind, int provider, out IntPtr token);
  [DllImport("advapi32.dll", SetLastError = true)]
  static extern bool ImpersonateLoggedOnUser(IntPtr token);
  [DllImport("advapi32.dll")]
  static extern bool RevertToSelf();
  [DllImport("kernel32.dll", CharSet = CharSet.Unicode, SetLastError = true)]
  static extern IntPtr CreateFileW(string path, uint access, uint share, IntPtr attributes, uint how, uint flags, IntPtr like);
  [DllImport("kernel32.dll", CharSet = CharSet.Unicode)]
  static extern bool WaitNamedPipeW(string name, uint timeoutMs);
  [DllImport("kernel32.dll")]
  static extern bool CloseHandle(IntPtr handle);
  [DllImport("kernel32.dll")]
  static extern IntPtr LocalFree(IntPtr memory);
}`,
};
