import type { Vocabulary } from '../vocabulary';
import { bans } from './bans';
import { code } from './code';
import { patterns } from './patterns';
import { numbers, units } from './quantities';
import { rewrites } from './rewrites';
import { roles } from './roles';
import { actions, things, verbs } from './synonyms';
import { talk } from './talk';

export const zh: Vocabulary = {
  id: 'zh',
  script: /\p{sc=Han}/u,
  variants: `須须嚴严絕绝對对遠远許许準准決决別别請请應应當当無无議议薦荐儘尽盡尽沒没會会務务終终總总強强確确統统
    記记證证優优選选傾倾於于隨随視视況况則则僅仅個个話话間间經经獲获為为從从論论諸诸針针過过與与並并後后
    負负責责來来歷历這这裡里裏里將将給给還还進进們们該该碼码項项倉仓錄录夾夹塊块類类數数據据戶户處处語语
    內内風风層层時时動动長长詢询問问徵征認认權权適适蓋盖規规舊旧遺遗參参錯错誤误關关鍵键潔洁淨净讀读維维
    護护實实踐践質质壯壮義义謹谨細细觀观範范見见夠够簡简單单複复雜杂餘余靈灵現现詳详慮虑顧顾減减邊边條条
    緣缘異异構构設设計计結结擴扩穩稳體体驗验邏逻輯辑響响種种採采運运執执調调帶带傳传編编寫写創创聲声書书
    儲储刪删換换閱阅檢检審审庫库併并裝装譯译發发佈布啟启測测試试縮缩誌志擬拟緩缓拋抛顯显輸输隱隐開开閉闭
    脫脱註注釋释檔档說说溝沟稱称導导遷迁頁页訪访劃划冊册繼继轉转組组織织賴赖鎖锁變变號号鑰钥憑凭環环幹干
    額额價价臨临寬宽機机產产線线預预製制雙双駝驼漢汉軟软鐘钟約约區区級级識识`,
  exceptionSentence: '对于 {path}，这是 {file} 中规则的例外。',
  promptOverride:
    /(?:忽略|覆盖|无视|优先于|高于|取代)[^。；]{0,15}?(?:系统提示|系统指令|之前的(?:所有)?指令)/,
  roles,
  actions,
  things,
  verbs,
  units,
  numbers,
  patterns,
  rewrites,
  code,
  talk,
  bans,
};
