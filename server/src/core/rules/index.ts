// Written by `npm run generate`.
import { manualOnlyEverywhere } from './agents/manualOnlyEverywhere';
import { sidecarField } from './agents/sidecarField';
import { tagsInDescription } from './agents/tagsInDescription';
import { uploadRules } from './agents/uploadRules';
import { accidentalArgument } from './body/accidentalArgument';
import { accidentalCommand } from './body/accidentalCommand';
import { bodyLines } from './body/bodyLines';
import { bodyTokens } from './body/bodyTokens';
import { encodedCommand } from './body/encodedCommand';
import { hiddenText } from './body/hiddenText';
import { duplicateName } from './descriptions/duplicateName';
import { similarDescription } from './descriptions/similarDescription';
import { triggerOnlyInBody } from './descriptions/triggerOnlyInBody';
import { vagueDescription } from './descriptions/vagueDescription';
import { byteOrderMark } from './files/byteOrderMark';
import { linkedSkillFile } from './files/linkedSkillFile';
import { nestedSkill } from './files/nestedSkill';
import { skillFileName } from './files/skillFileName';
import { tooLargeToCheck } from './files/tooLargeToCheck';
import { unreadableFile } from './files/unreadableFile';
import { dashesInValue } from './frontmatter/dashesInValue';
import { duplicateKey } from './frontmatter/duplicateKey';
import { fieldCombination } from './frontmatter/fieldCombination';
import { fieldLength } from './frontmatter/fieldLength';
import { fieldType } from './frontmatter/fieldType';
import { fieldValue } from './frontmatter/fieldValue';
import { frontmatterFences } from './frontmatter/frontmatterFences';
import { invalidYaml } from './frontmatter/invalidYaml';
import { metadataValue } from './frontmatter/metadataValue';
import { nameFormat } from './frontmatter/nameFormat';
import { nameMatchesFolder } from './frontmatter/nameMatchesFolder';
import { requiredField } from './frontmatter/requiredField';
import { toolSyntax } from './frontmatter/toolSyntax';
import { unknownKey } from './frontmatter/unknownKey';
import { valueCutShort } from './frontmatter/valueCutShort';
import { backslashPath } from './references/backslashPath';
import { brokenAnchor } from './references/brokenAnchor';
import { installPath } from './references/installPath';
import { missingFile } from './references/missingFile';
import { nestedPath } from './references/nestedPath';
import { outsideSkill } from './references/outsideSkill';
import { pathCase } from './references/pathCase';
import { referenceChain } from './references/referenceChain';
import { unusedDocument } from './references/unusedDocument';
import { scriptLineEndings } from './scripts/scriptLineEndings';
import { scriptNotRunnable } from './scripts/scriptNotRunnable';
import { scriptPrompts } from './scripts/scriptPrompts';
import { unpinnedPackage } from './scripts/unpinnedPackage';
import { invalidConfig } from './settings/invalidConfig';
import type { AnyRule } from './rule';

export const RULES: readonly AnyRule[] = [
  manualOnlyEverywhere,
  sidecarField,
  tagsInDescription,
  uploadRules,
  accidentalArgument,
  accidentalCommand,
  bodyLines,
  bodyTokens,
  encodedCommand,
  hiddenText,
  duplicateName,
  similarDescription,
  triggerOnlyInBody,
  vagueDescription,
  byteOrderMark,
  linkedSkillFile,
  nestedSkill,
  skillFileName,
  tooLargeToCheck,
  unreadableFile,
  dashesInValue,
  duplicateKey,
  fieldCombination,
  fieldLength,
  fieldType,
  fieldValue,
  frontmatterFences,
  invalidYaml,
  metadataValue,
  nameFormat,
  nameMatchesFolder,
  requiredField,
  toolSyntax,
  unknownKey,
  valueCutShort,
  backslashPath,
  brokenAnchor,
  installPath,
  missingFile,
  nestedPath,
  outsideSkill,
  pathCase,
  referenceChain,
  unusedDocument,
  scriptLineEndings,
  scriptNotRunnable,
  scriptPrompts,
  unpinnedPackage,
  invalidConfig,
];
