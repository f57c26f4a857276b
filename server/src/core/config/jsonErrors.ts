import * as l10n from '@vscode/l10n';
import { printParseErrorCode, type ParseError } from 'jsonc-parser';

/** Why a text is not JSON. With no error, the parser found no value at all. */
export function explainJsonError(error: ParseError | undefined): string {
  if (!error) return l10n.t('This is not valid JSON: it is empty.');
  return {
    InvalidSymbol: l10n.t('This is not valid JSON: invalid symbol.'),
    InvalidNumberFormat: l10n.t('This is not valid JSON: invalid number format.'),
    PropertyNameExpected: l10n.t('This is not valid JSON: property name expected.'),
    ValueExpected: l10n.t('This is not valid JSON: value expected.'),
    ColonExpected: l10n.t('This is not valid JSON: colon expected.'),
    CommaExpected: l10n.t('This is not valid JSON: comma expected.'),
    CloseBraceExpected: l10n.t('This is not valid JSON: close brace expected.'),
    CloseBracketExpected: l10n.t('This is not valid JSON: close bracket expected.'),
    EndOfFileExpected: l10n.t('This is not valid JSON: end of file expected.'),
    InvalidCommentToken: l10n.t('This is not valid JSON: invalid comment token.'),
    UnexpectedEndOfComment: l10n.t('This is not valid JSON: unexpected end of comment.'),
    UnexpectedEndOfString: l10n.t('This is not valid JSON: unexpected end of string.'),
    UnexpectedEndOfNumber: l10n.t('This is not valid JSON: unexpected end of number.'),
    InvalidUnicode: l10n.t('This is not valid JSON: invalid unicode.'),
    InvalidEscapeCharacter: l10n.t('This is not valid JSON: invalid escape character.'),
    InvalidCharacter: l10n.t('This is not valid JSON: invalid character.'),
    '<unknown ParseErrorCode>': l10n.t('This is not valid JSON.'),
  }[printParseErrorCode(error.error)];
}
