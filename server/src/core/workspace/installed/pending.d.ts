import '../../agents/discoveryTypes';

declare module '../../agents/discoveryTypes' {
  interface Setting {
    readonly otherFiles?: readonly HomePath[];
    readonly projectFiles?: readonly string[];
  }
  interface DisablingSetting {
    readonly nameOnly?: readonly string[];
    readonly matches?: 'any-case' | 'wildcards';
    readonly sparesPlugins?: boolean;
    readonly switchKey?: readonly string[];
  }
  interface PluginSource {
    readonly marketplaces?: Setting;
    readonly manifests?: readonly string[];
  }
  interface Discovery {
    readonly bundledRoots?: readonly HomePath[];
    readonly extensions?: HomePath;
    readonly extraRootsSetting?: Setting;
  }
}
