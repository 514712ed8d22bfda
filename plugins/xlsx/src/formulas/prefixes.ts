// In the file, functions newer than Excel 2007 carry a prefix that Excel hides. Without it they show #NAME?.

const newerFunctions = new Set(
  `ACOT ACOTH AGGREGATE ANCHORARRAY ARABIC ARRAYTOTEXT BASE BETA.DIST BETA.INV BINOM.DIST BINOM.DIST.RANGE BINOM.INV
  BITAND BITLSHIFT BITOR BITRSHIFT BITXOR BYCOL BYROW CEILING.MATH CEILING.PRECISE CHISQ.DIST CHISQ.DIST.RT
  CHISQ.INV CHISQ.INV.RT CHISQ.TEST CHOOSECOLS CHOOSEROWS COMBINA CONCAT CONFIDENCE.NORM CONFIDENCE.T COT COTH
  COVARIANCE.P COVARIANCE.S CSC CSCH DAYS DECIMAL DROP ENCODEURL ERF.PRECISE ERFC.PRECISE EXPAND EXPON.DIST F.DIST
  F.DIST.RT F.INV F.INV.RT F.TEST FILTERXML FLOOR.MATH FLOOR.PRECISE FORECAST.ETS FORECAST.ETS.CONFINT
  FORECAST.ETS.SEASONALITY FORECAST.ETS.STAT FORECAST.LINEAR FORMULATEXT GAMMA GAMMA.DIST GAMMA.INV GAMMALN.PRECISE
  GAUSS GROUPBY HSTACK HYPGEOM.DIST IFNA IFS IMAGE IMCOSH IMCOT IMCSC IMCSCH IMSEC IMSECH IMSINH IMTAN ISFORMULA
  ISOMITTED ISOWEEKNUM LAMBDA LET LOGNORM.DIST LOGNORM.INV MAKEARRAY MAP MAXIFS MINIFS MODE.MULT MODE.SNGL MUNIT
  NEGBINOM.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV NUMBERVALUE PDURATION PERCENTILE.EXC PERCENTILE.INC
  PERCENTOF PERCENTRANK.EXC PERCENTRANK.INC PERMUTATIONA PHI PIVOTBY POISSON.DIST QUARTILE.EXC QUARTILE.INC
  QUERYSTRING RANDARRAY RANK.AVG RANK.EQ REDUCE REGEXEXTRACT REGEXREPLACE REGEXTEST RRI SCAN SEC SECH SEQUENCE SHEET
  SHEETS SINGLE SKEW.P SORTBY STDEV.P STDEV.S STOCKHISTORY SWITCH T.DIST T.DIST.2T T.DIST.RT T.INV T.INV.2T T.TEST
  TAKE TEXTAFTER TEXTBEFORE TEXTJOIN TEXTSPLIT TOCOL TOROW TRIMRANGE UNICHAR UNICODE UNIQUE VALUETOTEXT VAR.P VAR.S
  VSTACK WEBSERVICE WEIBULL.DIST WRAPCOLS WRAPROWS XLOOKUP XMATCH XOR Z.TEST`.split(/\s+/),
);
const worksheetFunctions = new Set(["FILTER", "SORT"]);

/** Quoted text, a bracketed column, a name with what follows it, or punctuation that nests or separates. */
const TOKEN = /"[^"]*"|'[^']*'|\[[^\]]*\]|([\p{L}_][\p{L}\p{N}_.]*)(\(|(?=\s*(,))|)|[(){},]/gu;

export function withPrefixes(formula: string): string {
  const calls: { name: string; argument: number }[] = [];
  /** The names that LET and LAMBDA introduce, which have a prefix of their own. */
  const variables = new Set<string>();
  return formula.replace(TOKEN, (token, word?: string, opens?: string, comma?: string, at = 0) => {
    const name = word?.toUpperCase() ?? "";
    const call = calls.at(-1);
    if (opens || token === "(" || token === "{") calls.push({ name, argument: 0 });
    else if (token === ")" || token === "}") calls.pop();
    else if (token === "," && call) call.argument++;
    else if (comma && (call?.name === "LAMBDA" || (call?.name === "LET" && call.argument % 2 === 0)))
      variables.add(name);

    // A variable may be spelled like a column, as in `LET(x,$X$1,...)`.
    const isColumn = /[$:]/.test(formula[at - 1] ?? "") || /[$:!\0]/.test(formula[at + token.length] ?? "");
    if (variables.has(name) && !isColumn) return `_xlpm.${token}`;
    if (opens && worksheetFunctions.has(name)) return `_xlfn._xlws.${name}(`;
    return opens && newerFunctions.has(name) ? `_xlfn.${name}(` : token;
  });
}
